// What a race at one screen adds to its games' pictures: the scores and clock, who has finished, and how it ended.
#pragma once

#include "stage/view/view.hpp"

namespace clew::stage {

float race_board_height(const Stage& stage);
void draw_race_board(const Stage& stage, Rect strip, const sim::Game& race);
/// "Finished!" or "Out!".
std::string finish_words(const content::Phrases& text, std::optional<sim::Outcome> outcome);
/// Over the whole canvas, for a racer who waits for the other.
void draw_finished(const Stage& stage, const sim::Game& racer);
/// Hides the first racer's game while the second takes over.
void draw_hand_over(const Stage& stage, Rect area, const sim::Game& race);

/// Its deeds are those details of the racers' results that the game's text has under `race_deeds`.
Ending race_ending(const Stage& stage, std::string_view game, const sim::Game& race);

}  // namespace clew::stage
