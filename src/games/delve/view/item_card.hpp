// Items as icons and cards, and how one compares with what is worn.
#pragma once

#include "games/delve/rules/hero.hpp"
#include "games/delve/view/context.hpp"

namespace clew::delve {

constexpr float item_header_height = 92;
constexpr float option_height = 56;
constexpr float stats_height = 46;

int32_t mean_armor(const Fighter& fighter);

/// The frame tells the rarity by its studs as well as its colour. Frames and pictures are drawn apart, so that a grid
/// of them takes two batches.
void draw_item_frame(const Context& context, Rect box, std::optional<Item> item, float glow = 0);
void draw_item_picture(const Context& context, Rect box, Item item);

/// Its icon, name, rarity, type and stats.
void draw_item_header(const Context& context, Rect box, Item item);

/// The hero's power, armour, agility and parry, in a row.
void draw_stats(const Context& context, Rect row);

/// What would change if the hero became `after`.
void draw_comparison(const Context& context, Rect box, const std::string& caption, const Hero& after);

/// Whether the hero would gain by becoming `after`, and lose nothing.
bool is_plain_gain(const Context& context, const Hero& after);

/// A row off the top of `column` for each slot that `owner`'s item at `place` fits, with a button where the hero may
/// put it on now. The first button's id is "option". Returns whether one was chosen.
bool run_equip_options(Context& context, Rect& column, const Hero& owner, int32_t place);

}  // namespace clew::delve
