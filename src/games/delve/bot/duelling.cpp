#include "games/delve/bot/duelling.hpp"

#include <numeric>

#include "games/delve/rules/rules.hpp"

namespace clew::delve {
namespace {

constexpr int64_t whole = 1000;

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
  Reckoning(const FightTuning& tuning, const Percept& percept)
      : tuning_(tuning),
        hero_(percept.fighter),
        fight_(*percept.fight),
        force_(fight_.stance ? fight_.stance->force.value : 100),
        attacks_(odds_of(fight_.stance ? std::optional(fight_.stance->strikes) : std::nullopt, fight_.tallies.attacks)),
        parries_(odds_of(fight_.stance ? std::optional(fight_.stance->guards) : std::nullopt, fight_.tallies.parries)) {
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

  /// What a later turn costs, with the parry right about half of the time.
  int64_t usual_turn() const { return whole * (taken(Part::torso, 100, true) + taken(Part::head, 100, false)) / 2; }

  /// What the rest of the fight costs with the monster at `hp`.
  int64_t rest_of_fight(int32_t hp) const {
    if (hp <= 0) return 0;
    return usual_turn() / 3 + usual_turn() * hp / std::max(1, scaled(dealt(Part::torso, 100, false), 90));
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
    int64_t cost = now + rest_of_fight(hp);
    if (lands_on(Part::arms)) cost -= (first ? now : usual_turn()) * (100 - tuning_.weakened) / 100;
    if (lands_on(Part::legs)) cost -= usual_turn() * hobbling_percent() / 100;
    return cost;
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
  const Fighter& hero_;
  const SeenFight& fight_;
  int32_t force_;
  Each<Part> attacks_;
  Each<Part> parries_;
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
  const bool pays = fight.encounter != Encounter::ambush || percept.spoils > 0;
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
  const Reckoning reckoning(tuning.fight, percept);
  if (percept.offers({Act::drink}) && percept.hero.hp <= reckoning.worst_blow()) return {Act::drink};
  if (tactics.flees && percept.offers({Act::flee}) && should_flee(tuning, percept, reckoning)) return {Act::flee};

  std::vector<Choice> strikes = percept.choices;
  std::erase_if(strikes, [](const Choice& choice) { return choice.act != Act::strike; });
  switch (tactics.swordplay) {
    case Swordplay::at_random: return whim.pick(strikes);
    case Swordplay::by_rote: return {.act = Act::strike, .strike = {.attack = Part::head, .parry = Part::head}};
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
