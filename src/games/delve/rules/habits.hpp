// How a monster picks. Nothing here is told what the player picked.
#pragma once

#include "games/delve/rules/state.hpp"

namespace clew::delve {

struct MonsterPick {
  Part attack = Part::head;
  Part parry = Part::head;
};

/// Null where the monster has none.
const Stance* stance_of(const Config& config, const Fight& fight);

void take_stance(const Config& config, Fight& fight, Random& mind);
MonsterPick pick_parts(const Config& config, Fight& fight, Random& mind);

/// Null where the player has not seen that.
const Sighting* find_sighting(const std::vector<Sighting>& bestiary, int32_t species, std::optional<int32_t> stance);
void note_sighting(std::vector<Sighting>& bestiary, const Fight& fight, MonsterPick pick);

}  // namespace clew::delve
