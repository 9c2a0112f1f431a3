#include "arcade/screens/mode_cards.hpp"

#include "arcade/screens/captions.hpp"
#include "ui/transcript.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

constexpr float mode_name_height = 26;

void draw_mode_card(Arcade& arcade, Rect card, const GameEntry& entry, const std::string& mode, bool is_chosen,
                    float glow) {
  ui::Ui& ui = arcade.ui;
  ui::row_ground(ui, card, is_chosen ? std::max(glow, 0.35F) : 0);
  if (is_chosen) ui.canvas().frame(card, faded(ui.theme.accent, 0.6F + 0.4F * glow), 2 + 2 * glow, ui::corner_radius);
  const bool upright = card.h > ui::row_height;
  card = card.inset(ui::gap / 2);
  const Rect badge = upright ? card.take_top(card.h - mode_name_height) : card.take_left(card.h, ui::gap / 2);
  const Value* icon = arcade.text.find(mode_phrase(arcade.text, entry, "mode_icons", mode));
  ui.canvas().icon(arcade.picture(entry.icon(icon != nullptr ? icon->as_text() : "emblem")), badge.centre(), badge.h,
                   faded(Colour(1), is_chosen ? 1 : 0.6F));
  ui.canvas().text(mode_caption(arcade.text, entry, mode), card.centre(),
                   {.size = 20,
                    .colour = is_chosen ? ui.theme.text : ui.theme.quiet,
                    .align = render::Align::centre,
                    .widest = card.w});
}

}  // namespace

size_t mode_cards(Arcade& arcade, Rect row, const GameEntry& entry, std::span<const std::string_view> modes,
                  size_t chosen) {
  ui::Ui& ui = arcade.ui;
  const auto count = static_cast<int>(modes.size());
  const ui::Hotspot spot = ui.hotspot("modes", row, true);
  size_t wanted = ui::cycled(chosen, spot.chosen ? 1 : ui::take_sideways(ui, spot), modes.size());
  if (spot.chosen && ui.devices().pointer().released)
    wanted = std::clamp(static_cast<int>((ui.pointer().x - row.x) / row.w * count), 0, count - 1);
  if (wanted != chosen) ui.sound("ui_move");
  ui::describe(
      ui, {ui::Role::slider, arcade.text("room.mode"), mode_caption(arcade.text, entry, std::string(modes[wanted]))});
  for (int index = 0; index < count; ++index) {
    draw_mode_card(arcade, row.column(index, count, ui::gap), entry, std::string(modes[index]),
                   std::cmp_equal(index, wanted), spot.glow);
  }
  return wanted;
}

size_t remembered(const Arcade& arcade, const std::string& setting, std::span<const std::string_view> options) {
  const Value* stored = arcade.preferences.find(setting);
  for (size_t place = 0; stored != nullptr && place < options.size(); ++place) {
    if (*stored == Value(options[place])) return place;
  }
  return 0;
}

bool remember(Arcade& arcade, const std::string& setting, std::span<const std::string_view> options, size_t& place,
              size_t chosen) {
  if (std::exchange(place, chosen) == chosen) return false;
  arcade.preferences.set(Value::map().set(setting, options[chosen]));
  return true;
}

}  // namespace clew::arcade
