#include "ui/tabs.hpp"

#include "ui/signs.hpp"
#include "ui/transcript.hpp"
#include "ui/widgets.hpp"

namespace clew::ui {
namespace {

constexpr float tab_text_size = 19;
constexpr float tab_sign_size = 22;
constexpr float after_tab_sign = 8;
constexpr float tab_margin = 9;
constexpr float groove_rim = 4;

struct TabPlace {
  Rect rect;
  bool labelled;
};

float content_width(Ui& ui, const Tab& tab, bool labelled) {
  return tab_sign_size + (labelled ? after_tab_sign + ui.canvas().text_width(tab.label, {tab_text_size}) : 0);
}

std::vector<TabPlace> place_tabs(Ui& ui, Rect row, std::span<const Tab> all, size_t chosen) {
  float needed = 0;
  for (const Tab& tab : all) needed += content_width(ui, tab, true) + 2 * tab_margin;
  const auto labelled = [&, roomy = needed <= row.w](size_t index) { return roomy || index == chosen; };
  float spare = row.w;
  for (size_t index = 0; index < all.size(); ++index) spare -= content_width(ui, all[index], labelled(index));
  std::vector<TabPlace> places(all.size());
  for (size_t index = 0; index < all.size(); ++index) {
    const float width = content_width(ui, all[index], labelled(index)) + spare / all.size();
    places[index] = {row.take_left(width), labelled(index)};
  }
  return places;
}

void draw_tab(Ui& ui, const Tab& tab, const TabPlace& place, Colour ink) {
  Rect content = Rect::around(place.rect.centre(), {content_width(ui, tab, place.labelled), place.rect.h});
  draw_sign(ui.canvas(), tab.sign, content.take_left(tab_sign_size, after_tab_sign).centre(), tab_sign_size, ink);
  if (place.labelled) ui.canvas().text(tab.label, content.at(0, 0.5F), {tab_text_size, ink});
}

}  // namespace

bool tabs(Ui& ui, Rect rect, std::string_view id, std::span<const Tab> all, size_t& chosen) {
  const Hotspot spot = ui.hotspot(id, rect, true);
  const Rect groove = rect.inset(groove_rim);
  const size_t before = chosen;
  if (spot.chosen && ui.devices().pointer().released) {
    const auto is_left_of_pointer = [&](const TabPlace& place) { return place.rect.right() < ui.pointer().x; };
    chosen = std::min<size_t>(std::ranges::count_if(place_tabs(ui, groove, all, chosen), is_left_of_pointer),
                              all.size() - 1);
  } else {
    chosen = cycled(chosen, spot.chosen ? 1 : take_sideways(ui, spot), all.size());
  }
  if (chosen != before) ui.sound("ui_move");
  if (ui.transcript != nullptr) {
    std::string labels;
    for (const Tab& tab : all) labels = listed({labels, tab.label});
    describe(ui, {Role::slider, labels, all[chosen].label});
  }

  const Theme& theme = ui.theme;
  ui.canvas().fill(rect, rgb(0, 0.32F), corner_radius + groove_rim);
  const std::vector<TabPlace> places = place_tabs(ui, groove, all, chosen);
  ui.canvas().fill(places[chosen].rect, faded(theme.accent, 0.2F + 0.8F * spot.glow), corner_radius);
  const Colour chosen_ink = spot.glow > 0.5F ? shaded(theme.panel, 0.6F) : theme.accent;
  for (size_t index = 0; index < all.size(); ++index)
    draw_tab(ui, all[index], places[index], index == chosen ? chosen_ink : theme.quiet);
  return chosen != before;
}

bool page_tabs(Ui& ui, Rect rect, std::span<const Tab> all, size_t& chosen) {
  constexpr std::string_view id = "pages";
  const bool shifted = ui.devices().held(Control::left_shift) || ui.devices().held(Control::right_shift);
  const int step = ui.pressed(Control::tab)
                       ? (shifted ? -1 : 1)
                       : int{ui.pressed(Control::pad_right_bumper)} - int{ui.pressed(Control::pad_left_bumper)};
  if (step != 0) {
    chosen = cycled(chosen, step, all.size());
    ui.reveal(id);
    ui.sound("ui_move");
  }
  return tabs(ui, rect, id, all, chosen) || step != 0;
}

}  // namespace clew::ui
