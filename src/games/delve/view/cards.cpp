#include "games/delve/view/cards.hpp"

#include "games/delve/view/book.hpp"
#include "games/delve/view/item_card.hpp"
#include "ui/widgets.hpp"

namespace clew::delve {
namespace {

void draw_rays(const Desk& desk, Vec2 centre, float reach, Colour colour) {
  constexpr int rays = 12;
  for (int ray = 0; ray < rays; ++ray) {
    const float heading = desk.time * 0.25F + tau * static_cast<float>(ray) / rays;
    desk.canvas.triangles(
        std::array<render::Spot, 3>{{{centre, colour},
                                     {centre + along(heading) * reach, faded(colour, 0)},
                                     {centre + along(heading + pi / rays) * reach, faded(colour, 0)}}});
  }
}

void draw_find(const Desk& desk, Rect box, Item item, float age) {
  const float shine = 0.55F + 0.15F * static_cast<float>(index_of(item.rarity));
  draw_rays(desk, box.centre(), box.h * 0.62F, faded(palette::of(item.rarity), shine));
  const float size = box.h * 0.83F * overshoot(progress(age, 0, 0.4F));
  draw_item_picture(desk, Rect::around(box.centre() + Vec2(0, 4 * std::sin(desk.time * 2.5F)), Vec2(size)), item);
}

}  // namespace

void run_reward_card(Desk& desk, Rect screen, float age) {
  constexpr Each<Reward, std::string_view> icons{"heart", "sword", "agility", "armor"};
  const auto saved = desk.canvas.save();
  const int columns = is_upright(screen) ? 2 : 4;
  const int rows = 4 / columns;
  const Rect panel = Rect::around(
      screen.centre(),
      {std::min(screen.w - margin, 210.F * static_cast<float>(columns) + 40), 130 + 210.F * static_cast<float>(rows)});
  open_panel(desk, screen, panel, age);
  Rect inside = panel.inset(24);
  desk.canvas.text(desk.say("rewards.title"), inside.take_top(46).centre(), heading(40, palette::gold, Align::centre));
  desk.canvas.text(desk.say("rewards.note", {{"rank", desk.state.hero.rank + 1}}), inside.take_top(28, margin).centre(),
                   plain(18, palette::quiet, Align::centre, inside.w));
  for (const Reward reward : every<Reward>) {
    const auto index = static_cast<int>(index_of(reward));
    const Rect card = inside.row(index / columns, rows, margin).column(index % columns, columns, margin);
    const ui::Hotspot spot = desk.ui.hotspot(name_of(reward), card);
    ui::row_ground(desk.ui, card, spot.glow);
    draw_rays(desk, card.at(0.5F, 0.32F), 85, faded(palette::gold, 0.7F * spot.glow));
    desk.icon(icons[index], card.at(0.5F, 0.32F), 88 + 14 * spot.glow);
    const std::string phrase = std::string("rewards.").append(name_of(reward));
    desk.canvas.text(desk.say(phrase, {{"amount", reward_size(desk.config, reward)}}), card.at(0.5F, 0.7F),
                     plain(24, palette::paper, Align::centre, card.w - margin));
    desk.canvas.text(desk.say(phrase + "_note"), card.at(0.5F, 0.86F),
                     plain(16, palette::quiet, Align::centre, card.w - margin));
    if (spot.chosen && age > card_deaf_seconds) desk.choose({.act = Act::reward, .reward = reward});
  }
}

void focus_loot_card(const Desk& desk) {
  const Hero& hero = desk.state.hero;
  std::string id = "option";
  for (const Slot slot : every<Slot>) {
    const std::optional<Hero> after = wearing(desk.config, hero, static_cast<int32_t>(hero.pack.size()) - 1, slot);
    if (!after) continue;
    if (is_plain_gain(desk, *after)) return desk.ui.focus(id);
    id += "+";
  }
}

bool run_loot_card(Desk& desk, Rect screen, float age) {
  const Hero& hero = desk.state.hero;
  const Item item = hero.pack.back();
  const Colour colour = palette::of(item.rarity);
  const float options = desk.config.kind_of(item).type == ItemType::weapon ? 2 : 1;
  const auto saved = desk.canvas.save();
  const float details = 202 + options * option_height;
  const float show_height = std::min(194.F, screen.h - margin - details);
  const bool shows = show_height > 100;
  const Rect panel =
      Rect::around(screen.centre(), {std::min(screen.w - margin, 580.F), details + (shows ? show_height : 0)});
  open_panel(desk, screen, panel, age, colour);
  Rect inside = panel.inset(24);
  if (shows) draw_find(desk, inside.take_top(show_height - margin, margin), item, age);
  draw_item_header(desk, inside.take_top(item_header_height, margin), item);

  const bool enabled = std::exchange(desk.ui.enabled, desk.ui.enabled && age > card_deaf_seconds);
  // Keeping it comes first, and so has the focus unless it is given away: a hasty press loses nothing.
  const bool kept =
      ui::button(desk.ui, inside.take_bottom(48), desk.say("items.keep")) || desk.ui.take(ui::Command::back);
  const bool worn = run_equip_options(desk, inside, hero, static_cast<int32_t>(hero.pack.size()) - 1);
  desk.ui.enabled = enabled;
  return kept || worn;
}

}  // namespace clew::delve
