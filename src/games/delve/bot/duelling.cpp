#include "games/delve/bot/duelling.hpp"

#include <numeric>

#include "games/delve/rules/knacks.hpp"
#include "games/delve/rules/rules.hpp"

namespace clew::delve {
namespace {

constexpr int64_t whole = 1000;
constexpr int32_t least_pay_worth_a_fight = 10;

/// In thousandths: what the instructions say of a stance, corrected by the bestiary's tallies.
Each<Part> odds_of(std::optional<Part> favoured, const Each<Part>& seen) {
  constexpr int32_t trust = 20;
  const int32_t total = trust + std::accumulate(seen.begin(), seen.end(), 0);
  Each<Part> odds{};
  for (const Part part : parts) {
    const int32_t told = !favoured ? 250 : part == favoured ? 550 : 150;
    odds[index_of(part)] = static_cast<int32_t>((trust * told + whole * seen[index_of(part)]) / total);
  }
  return odds;
}

/// The sums that a careful player does, all in thousandths of a point of the hero's health.
class Reckoning {
 public:
  Reckoning(const Tuning& tuning, const Percept& percept)
      : tuning_(tuning.fight),
        knacks_(tuning.knacks),
        hero_(percept.fighter),
        fight_(*percept.fight),
        force_(fight_.stance ? fight_.stance->force.value : 100),
        attacks_(odds_of(fight_.stance ? std::optional(fight_.stance->strikes) : std::nullopt, fight_.tallies.attacks)),
        parries_(odds_of(fight_.stance ? std::optional(fight_.stance->guards) : std::nullopt, fight_.tallies.parries)) {
    const Fighter hero{.power = hero_.power};
    const Fighter monster{.power = fight_.monster.power, .armor = fight_.monster.armor};
    const auto blow = [&](const Fighter& by, const Fighter& on, Part part, bool parried) {
      return plain_blow(tuning_, by, on, part, 100, parried).damage;
    };
    usual_turn_ = whole * (blow(monster, hero_, Part::torso, true) + blow(monster, hero_, Part::head, false)) / 2;
    usual_hit_ = blow(hero, monster, Part::torso, false);
  }

  int32_t dealt(Part part, int32_t force, bool parried) const {
    return plain_blow(tuning_, hero_, fight_.monster, part, force, parried).damage;
  }

  int32_t worst_blow() const {
    int32_t worst = 0;
    for (const Part part : parts) worst = std::max(worst, taken(part, force_, false));
    return scaled(worst, 100 + tuning_.spread);
  }

  int64_t expected_blow(std::optional<Part> parry) const {
    int64_t sum = 0;
    for (const Part part : parts) sum += int64_t{attacks_[index_of(part)]} * taken(part, force_, part == parry);
    return sum;
  }

  /// What the rest of the fight costs with the monster at `hp`.
  int64_t rest_of_fight(int32_t hp) const {
    if (hp <= 0) return 0;
    return usual_turn_ / 3 + usual_turn_ * hp / std::max(1, usual_hit_);
  }

  int64_t cost_of(const Strike& strike) const {
    int64_t sum = 0;
    for (const Part guard : parts) sum += parries_[index_of(guard)] * cost_against(strike, guard);
    return sum / whole;
  }

 private:
  int32_t taken(Part part, int32_t force, bool parried) const {
    return plain_blow(tuning_, fight_.monster, hero_, part, force, parried).damage;
  }

  int64_t cost_against(const Strike& strike, Part guard) const {
    const int32_t force = strike.second_attack ? tuning_.double_attack.value : 100;
    const auto lands_on = [&](Part part) {
      return part != guard && (strike.attack == part || strike.second_attack == part);
    };
    int32_t hp = fight_.hp - dealt(strike.attack, force, strike.attack == guard);
    if (strike.second_attack) hp -= dealt(*strike.second_attack, force, strike.second_attack == guard);

    const bool first = hero_strikes_first(tuning_, hero_, fight_.monster);
    const int64_t now = expected_blow(strike.parry);
    if (hp <= 0) return first ? 0 : now;
    const std::optional<Part> answer = answer_to(fight_.knack);
    const bool answered = answer && lands_on(*answer);
    if (fight_.knack == Knack::mending && !answered)
      hp = std::min(hp + scaled(fight_.monster.max_hp, knacks_.mending), fight_.monster.max_hp);
    if (fight_.knack == Knack::leech) hp += scaled(static_cast<int32_t>(now / whole), knacks_.leech);
    int64_t cost = now + rest_of_fight(hp);
    cost += usual_turn_ * goading_percent(answered, strike.attack == guard || strike.second_attack == guard) / 100;
    if (strike.parry) cost -= usual_turn_ * attacks_[index_of(*strike.parry)] * (tuning_.counter - 100) / (100 * whole);
    if (lands_on(Part::arms)) cost -= (first ? now : usual_turn_) * (100 - tuning_.weakened) / 100;
    if (lands_on(Part::legs)) cost -= usual_turn_ * hobbling_percent() / 100;
    return cost;
  }

  /// How much harder its knack makes the monster's next blow.
  int32_t goading_percent(bool answered, bool parried) const {
    switch (fight_.knack) {
      case Knack::pounce: return answered ? 0 : knacks_.pounce - 100;
      case Knack::fury: return answered ? 0 : fight_.monster.zeal + knacks_.fury - 100;
      case Knack::riposte: return parried ? tuning_.counter - 100 : 0;
      default: return 0;
    }
  }

  /// How much the dodges of the next turn swing once the monster is hobbled.
  int32_t hobbling_percent() const {
    const auto edge = [&](bool hobbled) {
      Fighter monster = fight_.monster;
      monster.wounds.hobbled = hobbled;
      return dodge_chance(tuning_, monster, hero_) - dodge_chance(tuning_, hero_, monster);
    };
    return edge(true) - edge(false);
  }

  const FightTuning& tuning_;
  const KnackTuning& knacks_;
  const Fighter& hero_;
  const SeenFight& fight_;
  int32_t force_;
  Each<Part> attacks_;
  Each<Part> parries_;
  /// What a later turn costs, with the parry right about half of the time, and what it deals.
  int64_t usual_turn_ = 0;
  int32_t usual_hit_ = 0;
};

Strike plain_strike(Swordplay swordplay, const Reckoning& reckoning, const SeenFight& fight, Random& whim) {
  std::vector<Part> open(parts.begin(), parts.end());
  if (fight.stance) std::erase(open, fight.stance->guards);
  const Part parry = fight.stance ? fight.stance->strikes : whim.pick(parts);
  if (swordplay == Swordplay::by_stance) return {.attack = whim.pick(open), .parry = parry};
  return {.attack = std::ranges::max(open, {}, [&](Part part) { return reckoning.dealt(part, 100, false); }),
          .parry = parry};
}

bool should_flee(const Tuning& tuning, const Percept& percept, const Reckoning& reckoning) {
  const SeenFight& fight = *percept.fight;
  const int32_t chance = flee_chance(tuning.fight, percept.fighter, fight.monster);
  const int64_t fleeing = reckoning.expected_blow(std::nullopt) * (100 - chance) / chance;
  const int64_t staying = reckoning.rest_of_fight(fight.hp);
  const bool pays = fight.encounter != Encounter::ambush || percept.pay >= least_pay_worth_a_fight;
  const bool losing = percept.hero.potions == 0 && staying > whole * percept.hero.hp;
  return fleeing < staying && (!pays || losing);
}

/// The hero's health and potions against what is left of the monster.
int64_t standing(const Config& config, const State& state) {
  if (state.hero.hp == 0) return INT32_MIN;
  const int32_t potion = scaled(as_fighter(config, state.hero).max_hp, config.tuning.hero.potion_heals);
  const int64_t health = state.hero.hp + int64_t{potion} * state.hero.potions;
  return 2 * health - (state.fight ? state.fight->hp + 1 : 0);
}

}  // namespace

Choice choose_in_fight(const Tuning& tuning, const Tactics& tactics, const Percept& percept, Random& whim) {
  const Reckoning reckoning(tuning, percept);
  if (percept.offers({Act::drink}) && percept.hero.hp <= reckoning.worst_blow()) return {Act::drink};
  if (tactics.flees && percept.offers({Act::flee}) && should_flee(tuning, percept, reckoning)) return {Act::flee};

  std::vector<Choice> strikes = percept.choices;
  std::erase_if(strikes, [](const Choice& choice) { return choice.act != Act::strike; });
  switch (tactics.swordplay) {
    case Swordplay::at_random: return whim.pick(strikes);
    case Swordplay::by_rote: return {.act = Act::strike, .strike = {.attack = Part::head, .parry = Part::head}};
    case Swordplay::by_labels:
    case Swordplay::by_stance:
    case Swordplay::by_damage:
      return {.act = Act::strike, .strike = plain_strike(tactics.swordplay, reckoning, *percept.fight, whim)};
    default:
      return std::ranges::min(strikes, {}, [&](const Choice& choice) { return reckoning.cost_of(choice.strike); });
  }
}

Choice foresee_fight(const Config& config, const State& state) {
  std::vector<Choice> offered = choices(config, state);
  std::erase(offered, Choice{Act::flee});
  Events ignored;
  const auto after = [&](const Choice& choice) {
    State next = state;
    apply(config, next, choice, ignored);
    return standing(config, next);
  };
  return std::ranges::max(offered, {}, after);
}

}  // namespace clew::delve
