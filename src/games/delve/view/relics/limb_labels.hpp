// What the label of each part says in a fight of Relics: the odds on the hero, and the limbs of the monster.
#pragma once

#include "games/delve/rules/relics/bout.hpp"
#include "games/delve/view/part_labels.hpp"

namespace clew::delve {

PartLabels label_limbs(const Context& context, const Bout& bout, const Picks& picks);

/// Whether a blow at the limb that is about to strike would break it first.
bool can_interrupt(const Bout& bout, int32_t force = 100);

}  // namespace clew::delve
