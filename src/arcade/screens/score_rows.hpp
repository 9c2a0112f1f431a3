// The rows of any scoreboard, and what can be done with one.
#pragma once

#include "arcade/shell/arcade.hpp"

namespace clew::arcade {

constexpr float score_row_height = 60;
constexpr float score_row_gap = 6;
constexpr float score_row_pitch = score_row_height + score_row_gap;

/// True when it is chosen.
bool add_score_row(Arcade& arcade, Rect& column, size_t rank, const store::Record& record, bool is_marked);
/// For a board with no runs.
void add_empty_places(Arcade& arcade, Rect& column);
/// Offers to watch, race, save and share a run.
void open_score_row(Arcade& arcade, store::Record record, sim::Replay replay);

}  // namespace clew::arcade
