#include "games/delve/view/cards.hpp"

#include "games/delve/view/book.hpp"
#include "games/delve/view/fanfare.hpp"
#include "games/delve/view/item_card.hpp"
#include "ui/widgets.hpp"

namespace clew::delve {
namespace {

constexpr float padding = 24;
constexpr float alcove_height = 250;
/// With less room than this, a card goes without its alcove.
constexpr float least_alcove = 120;
constexpr Vec2 reward_card{210, 236};
constexpr float note_height = 30;

struct RewardLook {
  std::string_view icon;
  uint32_t colour;
};
constexpr Each<Reward, RewardLook> reward_looks{
    {{"heart", 0xff6058}, {"sword", 0xffa838}, {"agility", 0x78dc78}, {"armor", 0x70b8ff}}};

/// The figure that a reward raises, as the map's panel shows it.
int32_t figure_for(const Config& config, const Hero& hero, Reward reward) {
  const Fighter it = as_fighter(config, hero);
  return std::array{it.max_hp, it.power, it.agility, mean_armor(it)}[index_of(reward)];
}

Colour colour_of(Reward reward) { return rgb(reward_looks[index_of(reward)].colour); }

void draw_reward(const Desk& desk, Rect card, Reward reward, float glow) {
  Canvas& canvas = desk.canvas;
  const Colour colour = colour_of(reward);
  canvas.gradient(card, shaded(colour, 0.4F + 0.2F * glow), shaded(colour, 0.1F), 10);
  canvas.frame(card, glm::mix(faded(colour, 0.7F), palette::white, glow), 2 + 2 * glow, 10);
  const float radius = std::min(card.h * 0.23F, card.w * 0.4F);
  const Vec2 medal = card.at(0.5F, 0.3F);
  canvas.disc(medal, radius, faded(palette::night, 0.6F));
  canvas.arc(medal, radius, colour, 3);
  if (glow > 0) draw_rays(desk, medal, 1.6F * radius, faded(colour, glow));
  const std::string phrase = std::string("rewards.").append(name_of(reward));
  const float width = card.w - margin;
  canvas.text(desk.say(phrase, {{"amount", reward_size(desk.config, reward)}}), card.at(0.5F, 0.65F),
              plain(25, palette::white, Align::centre, width));
  canvas.text(desk.say(phrase + "_note"), card.at(0.5F, 0.78F), plain(17, palette::paper, Align::centre, width));
  const Hero& hero = desk.state.hero;
  canvas.text(
      desk.say(phrase + "_change", {{"from", figure_for(desk.config, hero, reward)},
                                    {"to", figure_for(desk.config, rewarded(desk.config, hero, reward), reward)}}),
      card.at(0.5F, 0.9F), plain(17, glm::mix(colour, palette::white, 0.35F), Align::centre, width));
  desk.icon(reward_looks[index_of(reward)].icon, medal, radius * (1.6F + 0.3F * glow));
}

void draw_promotion(const Desk& desk, Rect box, float age) {
  draw_alcove(desk, box, box.at(0.5F, 0.6F), palette::gold);
  draw_sparkles(desk, box.inset(box.w / 8, padding), 18, palette::gold, age);
  const auto saved = desk.canvas.save();
  desk.canvas.clip(box.inset(1));
  const float rise = overshoot(progress(age, 0, 0.45F));
  draw_hero_standing(desk, desk.state.hero, hero_cheer, box.at(0.5F, 2.1F - 0.75F * rise), 1.12F * box.h);
}

/// The hero as it would be with the find on.
Hero trying_on(const Desk& desk) {
  const Hero& hero = desk.state.hero;
  for (const Slot slot : every<Slot>) {
    if (auto after = wearing(desk.config, hero, static_cast<int32_t>(hero.pack.size()) - 1, slot)) return *after;
  }
  return hero;
}

void draw_find(const Desk& desk, Rect box, Item item, float age) {
  const Colour colour = palette::of(item.rarity);
  const Vec2 middle = box.at(0.68F, 0.55F);
  draw_alcove(desk, box, middle, colour);
  draw_sparkles(desk, Rect::around(middle, {box.w * 0.56F, box.h * 0.7F}), 6 * static_cast<int>(index_of(item.rarity)),
                colour, age);
  draw_hero_standing(desk, trying_on(desk), hero_guarding(std::nullopt), box.at(0.2F, 0.94F), 0.84F * box.h);
  const float size = std::min(box.h * 0.8F, box.w * 0.45F) * overshoot(progress(age, 0, 0.4F));
  draw_item_picture(desk, Rect::around(middle + Vec2(0, 4 * std::sin(desk.time * 2.5F)), Vec2(size)), item);
}

/// From right to left, ending at `corner`.
void draw_supplies(const Desk& desk, Vec2 corner, const SuppliesFound& supplies) {
  for (const auto& [icon, count] : {std::pair{"potion", supplies.potions}, {"gold", supplies.gold}}) {
    if (count == 0) continue;
    corner.x -=
        desk.canvas.text("+" + std::to_string(count), corner, outlined(plain(22, palette::paper, Align::right)));
    desk.icon(icon, corner - Vec2(18, 0), 32);
    corner.x -= 48;
  }
}

}  // namespace

void run_reward_card(Desk& desk, Rect screen, float age) {
  const auto saved = desk.canvas.save();
  const int columns = is_upright(screen) ? 2 : 4;
  const int rows = 4 / columns;
  const Vec2 room = screen.size() - Vec2(margin, margin + ribbon_height);
  const Vec2 plain_size = reward_card * Vec2(columns, rows) + Vec2(0, note_height + margin) + 2 * padding;
  const float alcove = std::min(alcove_height, room.y - plain_size.y);
  const bool shows = alcove > least_alcove;
  const Rect panel =
      Rect::around(screen.centre() + Vec2(0, margin), glm::min(plain_size + Vec2(0, shows ? alcove : margin), room));
  open_panel(desk, screen, panel, age);
  Rect inside = panel.inset(padding);
  if (shows)
    draw_promotion(desk, inside.take_top(alcove - gap, gap), age);
  else
    inside.take_top(margin);
  draw_ribbon(desk, panel.at(0.5F, 0), panel.w, desk.say("rewards.title"), palette::gold, age);
  desk.canvas.text(desk.say("rewards.note", {{"rank", desk.state.hero.rank + 1}}),
                   inside.take_top(note_height, margin).centre(), plain(20, palette::paper, Align::centre, inside.w));
  for (const Reward reward : every<Reward>) {
    const auto index = static_cast<int>(index_of(reward));
    const Rect card = inside.row(index / columns, rows, margin).column(index % columns, columns, margin);
    const ui::Hotspot spot = desk.ui.hotspot(name_of(reward), card);
    const float dealt = ease_out(progress(age - 0.05F * static_cast<float>(index), 0, 0.25F));
    const auto dealing = desk.canvas.save();
    desk.canvas.fade(dealt);
    draw_reward(desk, card.shifted({0, padding * (1 - dealt) - 6 * spot.glow}), reward, spot.glow);
    if (spot.chosen) desk.choose({.act = Act::reward, .reward = reward});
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

bool run_loot_card(Desk& desk, Rect screen, const SuppliesFound& supplies, float age) {
  const Hero& hero = desk.state.hero;
  const Item item = hero.pack.back();
  const Colour colour = palette::of(item.rarity);
  const float options = desk.config.kind_of(item).type == ItemType::weapon ? 2 : 1;
  const auto saved = desk.canvas.save();
  const float details = 202 + options * option_height;
  const float show_height = std::min(alcove_height, screen.h - margin - ribbon_height - details);
  const bool shows = show_height > least_alcove;
  const Rect panel =
      Rect::around(screen.centre(), {std::min(screen.w - margin, 580.F), details + (shows ? show_height : 0)});
  open_panel(desk, screen, panel, age, colour);
  Rect inside = panel.inset(padding);
  if (shows) {
    const Rect alcove = inside.take_top(show_height - margin, margin);
    draw_find(desk, alcove, item, age);
    draw_supplies(desk, alcove.at(1, 1) - Vec2(margin, padding), supplies);
    draw_ribbon(desk, panel.at(0.5F, 0), panel.w, desk.word("items.finds", item.rarity), colour, age);
  }
  draw_item_header(desk, inside.take_top(item_header_height, margin), item);

  // Keeping it comes first, and so has the focus unless it is given away: a hasty press loses nothing.
  const bool kept =
      ui::button(desk.ui, inside.take_bottom(48), desk.say("items.keep")) || desk.ui.take(ui::Command::back);
  const bool worn = run_equip_options(desk, inside, hero, static_cast<int32_t>(hero.pack.size()) - 1);
  return kept || worn;
}

}  // namespace clew::delve
