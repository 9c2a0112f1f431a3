#include "games/delve/bot/limb_breaking.hpp"

#include <algorithm>

#include "games/delve/rules/relics/heroes.hpp"
#include "games/delve/rules/relics/round.hpp"

namespace clew::delve {
namespace {

/// Costs are in hundredths of a point of the hero's health.
using Cost = int64_t;

constexpr int32_t heavy_force = 140;
/// What a point of focus is worth, of the heaviest blow that may yet come.
constexpr int32_t focus_percent = 25;
/// What each trick adds to the harm of a move, as force.
constexpr Each<Trick> trick_force{0, 60, 40, 25, 0, 10, 70, 70};

/// With `parrying`, one that is certain is parried.
int32_t worst_blow_in(const Bout& bout, bool parrying) {
  int32_t worst = 0;
  for (const Part part : parts) {
    const int32_t odds = bout.duel().odds[index_of(part)];
    if (odds > 0) worst = std::max(worst, monster_blow(bout, part, parrying && odds == 100).damage);
  }
  return worst - bout.duel().ward;
}

/// Of the moves that the monster has left.
int32_t heaviest_force(const Bout& bout) {
  int32_t heaviest = bout.figures().flail;
  for (int32_t stance = 0; stance < std::ssize(bout.species->stances); ++stance) {
    if (can_take(bout, stance)) heaviest = std::max<int32_t>(heaviest, bout.species->stances[stance].force);
  }
  return heaviest;
}

/// Tries turns out on copies of the fight, and judges each by what it costs now and what is left to pay.
class Planner {
 public:
  struct Plan {
    Cost cost = INT64_MAX;
    Choice choice;
  };

  /// `belief` is the odds that it goes by.
  Planner(const Percept& percept, const Each<Part>& belief) : start_(*percept.fight->bout), belief_(belief) {
    for (const Choice& choice : percept.choices) {
      if (choice.act == Act::strike) strikes_.push_back(choice.strike);
    }
    const FightTuning& tuning = start_.tuning->fight;
    usual_blow_ = plain_blow(tuning, start_.monster, start_.hero, Part::torso, 100, false).damage;
    for (const Part part : parts)
      hits_[index_of(part)] = plain_blow(tuning, start_.hero, start_.monster, part, 100, false).damage;
  }

  Plan best() const { return best_from(start_, belief_, 0); }

  /// What the fight will still cost, if it goes for the limb that is most worth breaking, or for none.
  Cost rest_of(const Bout& bout) const {
    if (bout.fight.hp == 0) return 0;
    const Duel& duel = bout.duel();
    const int32_t best_hit = pace(bout, std::ranges::max(hits_));
    const Cost now = threat(bout, std::nullopt);
    const int64_t hp = bout.fight.hp - (bout.fight.hero_wounds.poised ? best_hit / 2 : 0);
    const Cost turn_in_hand = now / 3;
    Cost least = now * std::max<int64_t>(hp, 1) / best_hit;
    for (const Part limb : parts) {
      if (duel.is_broken(limb)) continue;
      const int32_t hit = hits_[index_of(limb)];
      const int32_t hits = (duel.limbs[index_of(limb)] - 1) / limb_damage(bout, hit) + 1;
      const int64_t left = hp - int64_t{hits} * pace(bout, hit);
      if (left > 0) least = std::min(least, now * hits - now / 4 + threat(bout, limb) * left / best_hit);
    }
    const Cost venom = Cost{100} * duel.venom * bout.fight.hp / best_hit;
    const Cost eased = (bout.fight.monster_wounds.weakened ? now / 3 : 0) + (duel.stunned ? now : 0);
    return least + turn_in_hand + venom - eased;
  }

 private:
  /// A turn's damage, with blows of that size.
  static int32_t pace(const Bout& bout, int32_t hit) {
    const int32_t exposed = bout.duel().is_broken(Part::torso) ? bout.figures().broken_torso.value : 0;
    return scaled(hit, 120 + exposed) + bleeding_damage(bout);
  }

  /// What a later turn costs, with one more limb broken if `lost` names one.
  Cost threat(const Bout& bout, std::optional<Part> lost) const {
    const auto is_gone = [&](Part limb) { return limb == lost || bout.duel().is_broken(limb); };
    const int32_t truer = is_gone(Part::head) ? bout.figures().broken_head.value : 0;
    int64_t force = 0;
    int32_t moves = 0;
    for (int32_t stance = 0; stance < std::ssize(bout.species->stances); ++stance) {
      const Move move = move_of(*bout.species, stance);
      if (!can_take(bout, stance) || move.limb == lost) continue;
      const int32_t block = move.trick == Trick::crush ? bout.hero.block / 2 : bout.hero.block;
      const int32_t stopped = scaled(std::min(move.odds + truer, 100), block);
      force += scaled(bout.species->stances[stance].force + trick_force[index_of(move.trick)], 100 - stopped);
      ++moves;
    }
    force = moves > 0 ? force / moves : scaled(bout.figures().flail, 70);
    const int32_t rage = lost && !bout.has(Relic::poppy) ? bout.figures().rage.value : 0;
    int32_t ease = 100;
    if (is_gone(Part::arms)) ease -= 8;
    if (is_gone(Part::legs) && bout.hero.agility < bout.monster.agility) ease -= 20;
    if (lost == Part::torso) ease -= bout.figures().broken_torso * 2 / 3;
    return usual_blow_ * force * (monster_zeal(bout) + rage) / 100 * ease / 100;
  }

  Cost cost_of(const Bout& after) const {
    const Cost death = Cost{400} * start_.hero.max_hp;
    if (after.hp == 0) return death + after.fight.hp;
    Cost cost = Cost{100} * (start_.hp - after.hp);
    if (after.relics != start_.relics) cost += death / 4;
    if (after.escaped) return cost + death / 8;
    const Cost focus = usual_blow_ * after.duel().focus * scaled(heaviest_, focus_percent);
    if (after.fight.hp == 0) return cost - (after.has(Relic::prayer_beads) ? focus / 2 : 0);
    const Cost rest = rest_of(after);
    return cost + rest - std::min(focus + Cost{70} * after.duel().ward, rest * 2 / 3);
  }

  Plan best_strike(const Bout& bout, const Each<Part>& belief) const {
    Plan best;
    for (const Strike& strike : strikes_) {
      if (strike.parry && belief[index_of(*strike.parry)] == 0) continue;
      Cost cost = 0;
      for (const Part target : parts) {
        if (belief[index_of(target)] == 0) continue;
        Bout after = bout;
        after.duel().target = target;
        Round(after, nullptr).play(strike, false);
        cost += belief[index_of(target)] * cost_of(after);
      }
      if (cost / 100 < best.cost) best = {cost / 100, {.act = Act::strike, .strike = strike}};
    }
    return best;
  }

  Cost cost_with(const Bout& bout, const Each<Part>& belief, int32_t place) const {
    const Technique technique = skill_of(bout.calling, place);
    const auto cost_at = [&](Part target, const Each<Part>& then) {
      Bout after = bout;
      after.duel().target = target;
      Round(after, nullptr).use(technique);
      return after.goes_on() ? best_from(after, then, place + 1).cost : cost_of(after);
    };
    if (technique != Technique::read) return cost_at({}, belief);
    Cost cost = 0;
    for (const Part target : parts) {
      Each<Part> certain{};
      certain[index_of(target)] = 100;
      if (belief[index_of(target)] > 0) cost += belief[index_of(target)] * cost_at(target, certain);
    }
    return cost / 100;
  }

  /// With any of the hero's skills from the place `first` on.
  Plan best_from(const Bout& bout, const Each<Part>& belief, int32_t first) const {
    Plan best = best_strike(bout, belief);
    for (int32_t place = first; place < skills_a_hero; ++place) {
      if (!can_use(bout, skill_of(bout.calling, place))) continue;
      const Cost cost = cost_with(bout, belief, place);
      if (cost < best.cost) best = {cost, {.act = Act::skill, .place = place}};
    }
    return best;
  }

  const Bout& start_;
  Each<Part> belief_;
  std::vector<Strike> strikes_;
  Cost usual_blow_ = 0;
  int32_t heaviest_ = heaviest_force(start_);
  Each<Part> hits_{};
};

Part hardest_hit(const Bout& bout) {
  return *std::ranges::max_element(parts, {}, [&](Part part) { return hero_blow(bout, part, 100).damage; });
}

/// It stops a blow where it can, meets a heavy one with a skill, and otherwise wears down the limb of the heaviest
/// move.
Choice obvious_choice(const Percept& percept) {
  const Bout& bout = *percept.fight->bout;
  const Duel& duel = bout.duel();
  const auto strike_at = [&](Part part) {
    return Choice{.act = Act::strike, .strike = {.attack = part, .parry = likeliest_target(duel)}};
  };
  if (hero_blow(bout, hardest_hit(bout), 100).damage >= bout.fight.hp && hero_goes_first(bout))
    return strike_at(hardest_hit(bout));
  if (const std::optional<Move> move = move_of(bout); move && hero_goes_first(bout)) {
    const int32_t damage = limb_damage(bout, hero_blow(bout, move->limb, 100).damage);
    if (damage >= duel.limbs[index_of(move->limb)]) return strike_at(move->limb);
  }
  const bool in_doubt = std::ranges::max(duel.odds) < 100 && std::ranges::count(duel.techniques, true) == 0;
  if (in_doubt && (monster_force(bout) >= heavy_force || duel.focus == most_focus)) {
    for (const int32_t place : {2, 0}) {
      if (percept.offers({.act = Act::skill, .place = place})) return {.act = Act::skill, .place = place};
    }
  }
  Part target = hardest_hit(bout);
  int32_t heaviest = heavy_force - 1;
  for (int32_t stance = 0; stance < std::ssize(bout.species->stances); ++stance) {
    const Part limb = move_of(*bout.species, stance).limb;
    if (!can_take(bout, stance) || limb == duel.guard || bout.species->stances[stance].force <= heaviest) continue;
    heaviest = bout.species->stances[stance].force;
    target = limb;
  }
  return strike_at(target);
}

Choice planned_choice(const Percept& percept, const Each<Part>& belief, bool flees) {
  const Bout& bout = *percept.fight->bout;
  const Planner planner(percept, belief);
  const Planner::Plan plan = planner.best();
  const int32_t worst = worst_blow_in(bout, false);
  const Cost health = Cost{100} * bout.hp;
  const Cost rest = planner.rest_of(bout);
  // A drink costs a free blow, so it is taken early under a light one, and under a heavy one only to get through it.
  const int32_t potion = scaled(bout.hero.max_hp, bout.tuning->hero.potion_heals);
  const int32_t price = bout.has(Relic::hip_flask) ? 0 : worst + bout.duel().venom;
  const bool pays = bout.hp + potion <= bout.hero.max_hp && 3 * price < potion && 3 * rest > health;
  const bool saves = bout.hp <= worst && price < bout.hp + potion && plan.cost > rest + Cost{100} * bout.hero.max_hp;
  if (percept.offers({Act::drink}) && !bout.duel().spared && (pays || saves)) return {Act::drink};
  const bool losing = percept.hero.potions == 0 && !bout.duel().spared && rest > 2 * health && 2 * worst < bout.hp;
  return flees && losing && percept.offers({Act::flee}) ? Choice{Act::flee} : plan.choice;
}

}  // namespace

Choice choose_in_duel(const Tactics& tactics, const Percept& percept, Random& whim) {
  const Bout& bout = *percept.fight->bout;
  const Duel& duel = bout.duel();
  if (tactics.swordplay == Swordplay::by_odds) return planned_choice(percept, duel.odds, tactics.flees);
  if (percept.offers({Act::drink}) && bout.hp <= worst_blow_in(bout, true)) return {Act::drink};
  const auto any_of = [&](Act act) {
    std::vector<Choice> alike = percept.choices;
    std::erase_if(alike, [&](const Choice& choice) { return choice.act != act; });
    return whim.pick(alike);
  };
  switch (tactics.swordplay) {
    case Swordplay::at_random: return any_of(Act::strike);
    case Swordplay::by_rote: return {.act = Act::strike, .strike = {.attack = Part::head, .parry = Part::head}};
    case Swordplay::by_labels:
      return {.act = Act::strike, .strike = {.attack = hardest_hit(bout), .parry = likeliest_target(duel)}};
    case Swordplay::by_stance: {
      if (duel.focus >= most_focus - 1 && percept.choices.back().act == Act::skill) return any_of(Act::skill);
      std::vector<Part> open(parts.begin(), parts.end());
      std::erase(open, duel.guard);
      return {.act = Act::strike, .strike = {.attack = whim.pick(open), .parry = likeliest_target(duel)}};
    }
    default: return obvious_choice(percept);
  }
}

Choice foresee_duel(const Percept& percept, Part target) {
  Each<Part> certain{};
  certain[index_of(target)] = 100;
  return planned_choice(percept, certain, false);
}

}  // namespace clew::delve
