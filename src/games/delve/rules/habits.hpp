// How a monster picks. Nothing here is told what the player picked.
#pragma once

#include "games/delve/rules/state.hpp"

namespace clew::delve {

struct MonsterPick {
  Part attack = Part::head;
  Part parry = Part::head;
};

using Liking = Ranged<1, 100> BodyPart::*;

/// How much the species likes each part, less what a streak has worn off.
Each<Part> damped_weights(const Species& species, Liking liking, Streak streak);
/// The favoured part gains `pull` percent of all the weights. The draw is added to `streak`.
Part draw_part(Each<Part> weights, std::optional<Part> favoured, int32_t pull, Streak& streak, Random& mind);

/// Null where the monster has none.
const Stance* stance_of(const Config& config, const Fight& fight);

void take_stance(const Config& config, Fight& fight, Random& mind);
MonsterPick pick_parts(const Config& config, Fight& fight, Random& mind);

/// Null where the player has not seen that.
const Sighting* find_sighting(const std::vector<Sighting>& bestiary, int32_t species, std::optional<int32_t> stance);
void note_sighting(std::vector<Sighting>& bestiary, const Fight& fight, MonsterPick pick);

}  // namespace clew::delve
