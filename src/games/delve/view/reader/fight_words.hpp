// A fight for a screen reader: the two sides, what the monster is about to do, and each part.
#pragma once

#include "games/delve/view/arena.hpp"
#include "games/delve/view/part_labels.hpp"
#include "ui/transcript.hpp"

namespace clew::delve {

/// Writes them down, and gives them as one text.
std::string transcribe_sides(const Context& context, const Arena& arena, ui::Transcript& transcript);

/// "Attack, Head, you deal 12, Hurts more"
std::string part_in_words(const Context& context, bool on_hero, Part part, const PartLabel& label);

}  // namespace clew::delve
