#include "games/delve/view/card_scenes.hpp"

#include <utility>
#include "games/delve/view/decorations.hpp"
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
/// How long a find is shown to someone who is only watching.
constexpr float watched_card_seconds = 1.6F;

struct RewardLook {
  std::string_view icon;
  Colour colour;
  CLEW_FIELDS(icon, colour)
};

struct AlcoveLook {
  Vec2 light{};
  float hero_height = 1;
  int sparkles = 0;
  CLEW_FIELDS(light, hero_height, sparkles)
};

struct CardLooks {
  render::Each<Reward, RewardLook> rewards;
  Drawing note, reward_ground, reward_face, supply;
  Vec2 medal_at{}, medal_shares{}, finder_at{}, find_size{}, sparkle_room{};
  Curve dealt, hero_rising, find_growing, find_bob;
  AlcoveLook promotion, find;
  CLEW_FIELDS(rewards, note, reward_ground, reward_face, supply, medal_at, medal_shares, finder_at, find_size,
              sparkle_room, dealt, hero_rising, find_growing, find_bob, promotion, find)
};

const render::Looks<CardLooks> card_looks{"games/delve/looks/cards.toml"};

Vec2 share_of(Rect box, Vec2 shares) { return box.at(shares.x, shares.y); }
/// The lesser of the two shares, of its width and of its height.
float least_share(Rect box, Vec2 shares) { return std::min(box.w * shares.x, box.h * shares.y); }

/// The figure that a reward raises, as the map's panel shows it.
int32_t figure_for(const Config& config, const Hero& hero, Reward reward) {
  const Fighter it = as_fighter(config, hero);
  return std::array{it.max_hp, it.power, it.agility, mean_armor(it)}[index_of(reward)];
}

void draw_reward(const Context& context, Rect card, Reward reward, float glow) {
  const auto& [icon, colour] = card_looks->rewards[reward];
  const float radius = least_share(card, card_looks->medal_shares);
  context.draw(card_looks->reward_ground, card, {{"colour", colour}, {"glow", glow}, {"radius", radius}});
  if (glow > 0) draw_rays(context, share_of(card, card_looks->medal_at), 1.6F * radius, faded(colour, glow));
  const std::string phrase = std::string("rewards.").append(name_of(reward));
  const Hero& hero = context.state.hero;
  const int32_t after = figure_for(context.config, rewarded(context.config, hero, reward), reward);
  context.draw(
      card_looks->reward_face, card,
      {{"name", context.say(phrase, {{"amount", reward_size(context.config, reward)}})},
       {"about", context.say(phrase + "_note")},
       {"change", context.say(phrase + "_change", {{"from", figure_for(context.config, hero, reward)}, {"to", after}})},
       {"icon", context.picture("icons", icon)},
       {"colour", colour},
       {"glow", glow},
       {"radius", radius},
       {"width", card.w}});
}

void draw_promotion(const Context& context, Rect box, float age) {
  const AlcoveLook& look = card_looks->promotion;
  draw_alcove(context, box, share_of(box, look.light), palette->gold);
  draw_sparkles(context, box.inset(box.w / 8, padding), look.sparkles, palette->gold, age);
  const auto saved = context.canvas.save();
  context.canvas.clip(box.inset(1));
  draw_hero_standing(context, context.state.hero, poses->hero[Gesture::exult],
                     box.at(look.light.x, card_looks->hero_rising(age)), look.hero_height * box.h);
}

/// The hero as it would be with the find on.
Hero trying_on(const Context& context) {
  const Hero& hero = context.state.hero;
  for (const Slot slot : every<Slot>) {
    if (auto after = wearing(context.config, hero, static_cast<int32_t>(hero.pack.size()) - 1, slot)) return *after;
  }
  return hero;
}

void draw_find(const Context& context, Rect box, Item item, float age) {
  const Colour colour = colour_of(item.rarity);
  const AlcoveLook& look = card_looks->find;
  const Vec2 middle = share_of(box, look.light);
  draw_alcove(context, box, middle, colour);
  draw_sparkles(context, Rect::around(middle, box.size() * card_looks->sparkle_room),
                look.sparkles * static_cast<int>(index_of(item.rarity)), colour, age);
  draw_hero_standing(context, trying_on(context), poses->resting, share_of(box, card_looks->finder_at),
                     look.hero_height * box.h);
  const float size = least_share(box, card_looks->find_size) * card_looks->find_growing(age);
  draw_item_picture(context, Rect::around(middle + Vec2(0, card_looks->find_bob(context.time)), Vec2(size)), item);
}

/// From right to left, ending at `corner`.
void draw_supplies(const Context& context, Vec2 corner, const SuppliesFound& supplies) {
  for (const auto& [icon, count] : {std::pair{"potion", supplies.potions}, {"gold", supplies.gold}}) {
    if (count == 0) continue;
    const std::string text = "+" + std::to_string(count);
    const float used = card_looks->supply.text_width(context.canvas, {{"count", text}});
    context.draw(card_looks->supply, corner,
                 {{"count", text}, {"icon", context.picture("icons", icon)}, {"used", used}});
    corner.x -= used + 2 * padding;
  }
}

}  // namespace

void RewardScene::take_input(Rect /*screen*/) {
  if (!std::exchange(has_focus_, true)) context_.ui.reset();
}

void RewardScene::draw(Rect screen, const stage::Moment& /*moment*/) {
  const auto saved = context_.canvas.save();
  const int columns = is_upright(screen) ? 2 : 4;
  const int rows = 4 / columns;
  const Vec2 room = screen.size() - Vec2(margin, margin + ribbon_height);
  const Vec2 plain_size = reward_card * Vec2(columns, rows) + Vec2(0, note_height + margin) + 2 * padding;
  const float alcove = std::min(alcove_height, room.y - plain_size.y);
  const bool shows = alcove > least_alcove;
  const Rect panel =
      Rect::around(screen.centre() + Vec2(0, margin), glm::min(plain_size + Vec2(0, shows ? alcove : margin), room));
  context_.reserve(with_ribbon(panel, screen));
  open_panel(context_, screen, panel, age_);
  Rect inside = panel.inset(padding);
  if (shows)
    draw_promotion(context_, inside.take_top(alcove - gap, gap), age_);
  else
    inside.take_top(margin);
  draw_ribbon(context_, panel.at(0.5F, 0), panel.w, context_.say("rewards.title"), palette->gold, age_);
  context_.draw(
      card_looks->note, inside.take_top(note_height, margin),
      {{"note", context_.say("rewards.note", {{"rank", context_.state.hero.rank + 1}})}, {"width", inside.w}});
  for (const Reward reward : every<Reward>) {
    const auto index = static_cast<int>(index_of(reward));
    const Rect card = inside.row(index / columns, rows, margin).column(index % columns, columns, margin);
    const ui::Hotspot spot = context_.ui.hotspot(name_of(reward), card);
    const float dealt = card_looks->dealt(age_ - 0.05F * static_cast<float>(index));
    const auto dealing = context_.canvas.save();
    context_.canvas.fade(dealt);
    draw_reward(context_, card.shifted({0, padding * (1 - dealt) - 6 * spot.glow}), reward, spot.glow);
    if (spot.chosen) context_.choose({.act = Act::reward, .reward = reward});
  }
}

void LootScene::focus_on_a_gain() const {
  const Hero& hero = context_.state.hero;
  std::string id = "option";
  for (const Slot slot : every<Slot>) {
    const std::optional<Hero> after = wearing(context_.config, hero, static_cast<int32_t>(hero.pack.size()) - 1, slot);
    if (!after) continue;
    if (is_plain_gain(context_, *after)) return context_.ui.focus(id);
    id += "+";
  }
}

void LootScene::take_input(Rect /*screen*/) {
  if (!std::exchange(has_focus_, true)) {
    context_.ui.reset();
    focus_on_a_gain();
  }
  if (context_.ui.take(ui::Command::back)) done_ = true;
}

void LootScene::animate(const stage::Moment& moment) {
  age_ += moment.dt;
  if (!moment.live && moment.dt > 0 && age_ > watched_card_seconds) done_ = true;
}

void LootScene::draw(Rect screen, const stage::Moment& /*moment*/) {
  const Hero& hero = context_.state.hero;
  const Item item = hero.pack.back();
  const Colour colour = colour_of(item.rarity);
  const auto fits = [&](Slot slot) {
    return wearing(context_.config, hero, static_cast<int32_t>(hero.pack.size()) - 1, slot).has_value();
  };
  const auto options = static_cast<float>(std::ranges::count_if(every<Slot>, fits));
  const auto saved = context_.canvas.save();
  const float details = 202 + options * option_height;
  const float show_height = std::min(alcove_height, screen.h - margin - ribbon_height - details);
  const bool shows = show_height > least_alcove;
  const Rect panel =
      Rect::around(screen.centre(), {std::min(screen.w - margin, 580.F), details + (shows ? show_height : 0)});
  context_.reserve(with_ribbon(panel, screen));
  open_panel(context_, screen, panel, age_, colour);
  Rect inside = panel.inset(padding);
  if (shows) {
    const Rect alcove = inside.take_top(show_height - margin, margin);
    draw_find(context_, alcove, item, age_);
    draw_supplies(context_, alcove.at(1, 1) - Vec2(margin, padding), supplies_);
    draw_ribbon(context_, panel.at(0.5F, 0), panel.w, context_.word("items.finds", item.rarity), colour, age_);
  }
  draw_item_header(context_, inside.take_top(item_header_height, margin), item);

  // Keeping it comes first, and so has the focus unless it is given away: a hasty press loses nothing.
  const bool kept = ui::button(context_.ui, inside.take_bottom(48), context_.say("items.keep"));
  const bool worn = run_equip_options(context_, inside, hero, static_cast<int32_t>(hero.pack.size()) - 1);
  if (kept || worn) done_ = true;
}

}  // namespace clew::delve
