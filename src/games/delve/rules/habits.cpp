#include "games/delve/rules/habits.hpp"

#include <numeric>

namespace clew::delve {
namespace {

constexpr uint8_t longest_streak = 4;

}  // namespace

Each<Part> damped_weights(const Species& species, Liking liking, Streak streak) {
  Each<Part> weights{};
  for (const Part part : parts) weights[index_of(part)] = 100 * (species.body[index_of(part)].*liking);
  int32_t& repeated = weights[index_of(streak.part)];
  for (int32_t time = 0; time < streak.length; ++time) repeated = std::max(1, scaled(repeated, 100 - species.restless));
  return weights;
}

Part draw_part(Each<Part> weights, std::optional<Part> favoured, int32_t pull, Streak& streak, Random& mind) {
  if (favoured) weights[index_of(*favoured)] += scaled(std::accumulate(weights.begin(), weights.end(), 0), pull);
  const Part part = parts[mind.weighted(weights)];
  streak = {part, static_cast<uint8_t>(part == streak.part ? std::min<int>(streak.length + 1, longest_streak) : 1)};
  return part;
}

const Stance* stance_of(const Config& config, const Fight& fight) {
  return fight.stance ? &config.species[fight.species].stances[*fight.stance] : nullptr;
}

void take_stance(const Config& config, Fight& fight, Random& mind) {
  const Species& species = config.species[fight.species];
  if (config.tuning.monster_choice == MonsterChoice::uniform || species.stances.empty()) return;
  const Each<Part> liking = damped_weights(species, &BodyPart::attack, fight.attacks);
  std::vector<int32_t> weights(species.stances.size());
  std::ranges::transform(species.stances, weights.begin(),
                         [&](const Stance& it) { return liking[index_of(it.strikes)]; });
  if (fight.stance) weights[*fight.stance] = (weights[*fight.stance] + 1) / 2;
  fight.stance = mind.weighted(weights);
}

MonsterPick pick_parts(const Config& config, Fight& fight, Random& mind) {
  MonsterPick pick;
  if (config.tuning.monster_choice == MonsterChoice::uniform) {
    pick.attack = mind.pick(parts);
    pick.parry = mind.pick(parts);
    return pick;
  }
  const Species& species = config.species[fight.species];
  const Stance* stance = stance_of(config, fight);
  const int32_t pull = config.tuning.fight.stance_pull;
  pick.attack = draw_part(damped_weights(species, &BodyPart::attack, fight.attacks),
                          stance != nullptr ? std::optional(stance->strikes) : std::nullopt, pull, fight.attacks, mind);
  pick.parry = draw_part(damped_weights(species, &BodyPart::parry, fight.parries),
                         stance != nullptr ? std::optional(stance->guards) : std::nullopt, pull, fight.parries, mind);
  return pick;
}

const Sighting* find_sighting(const std::vector<Sighting>& bestiary, int32_t species, std::optional<int32_t> stance) {
  const auto found =
      std::ranges::find_if(bestiary, [&](const Sighting& it) { return it.species == species && it.stance == stance; });
  return found == bestiary.end() ? nullptr : &*found;
}

void note_sighting(std::vector<Sighting>& bestiary, const Fight& fight, MonsterPick pick) {
  const Sighting* known = find_sighting(bestiary, fight.species, fight.stance);
  Sighting& sighting = known != nullptr ? bestiary[known - bestiary.data()]
                                        : bestiary.emplace_back(Sighting{fight.species, fight.stance});
  add(sighting.attacks[index_of(pick.attack)], 1);
  add(sighting.parries[index_of(pick.parry)], 1);
}

}  // namespace clew::delve
