// Hunger and thirst, and the fruit and springs that meet them.
#pragma once

#include "games/guard/rules/events.hpp"

namespace clew::guard {

/// Each need is shown as this many grapes, cups or figs.
constexpr int32_t full_portions = 4;

/// Outside Hardship there is only Ariadne's hunger.
constexpr bool is_felt(Mode mode, Need need) { return mode == Mode::hardship || need == Need::her_food; }

Ticks portion_ticks(const NeedTuning& tuning, Need need);
/// The one that is being eaten counts.
int32_t portions_left(const NeedTuning& tuning, const Day& day, Need need);

/// Whether the Minotaur is on his last meal or his last drink.
bool is_weak(const Config& config, const Day& day);

/// Whether any lay within reach of `at`. If so it is gone.
bool pick_fruit(Turn& turn, Fruit fruit, Point at);
/// Gives one portion to whoever eats it.
void serve_fruit(Turn& turn, Fruit fruit);

/// Meets every need in full, and lays out the morning's fruit.
void lay_table(Turn& turn);
/// One tick of eating, drinking, picking and ripening.
void tend_needs(Turn& turn);

std::optional<Need> unmet_need(const Day& day);

}  // namespace clew::guard
