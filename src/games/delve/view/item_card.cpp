#include "games/delve/view/item_card.hpp"

#include <numeric>

#include "games/delve/rules/relics/heroes.hpp"
#include "games/delve/view/relics/words.hpp"
#include "ui/transcript.hpp"
#include "ui/widgets.hpp"

namespace clew::delve {
namespace {

struct ItemLooks {
  Drawing empty_frame, frame, stud, focus, upright, hat, weapon, header, header_with_effect, stat, stat_icon;
  CLEW_FIELDS(empty_frame, frame, stud, focus, upright, hat, weapon, header, header_with_effect, stat, stat_icon)
};

const render::Looks<ItemLooks> item_looks{"games/delve/looks/items.toml"};

int32_t effects_worn(const Config& config, const Hero& hero) {
  const auto has_effect = [&](const std::optional<Item>& item) { return item && effect_of(config, *item); };
  return static_cast<int32_t>(std::ranges::count_if(hero.worn, has_effect));
}

}  // namespace

int32_t mean_armor(const Fighter& fighter) {
  return std::accumulate(fighter.armor.begin(), fighter.armor.end(), 0) / static_cast<int32_t>(parts.size());
}

void draw_item_frame(const Context& context, Rect box, std::optional<Item> item, float glow) {
  if (!item) {
    context.draw(item_looks->empty_frame, box);
  } else {
    const Colour colour = colour_of(item->rarity);
    context.draw(item_looks->frame, box, {{"colour", colour}, {"rare", item->rarity >= Rarity::rare}});
    const auto studs = static_cast<int>(index_of(item->rarity));
    for (int stud = 0; stud < studs; ++stud)
      context.draw(item_looks->stud, box,
                   {{"colour", colour}, {"place", static_cast<float>(2 * stud + 1 - studs) / 2}});
  }
  context.draw(item_looks->focus, box, {{"glow", glow}});
}

void draw_item_picture(const Context& context, Rect box, Item item) {
  const ItemKind& kind = context.config.kind_of(item);
  const bool slanted = kind.type == ItemType::weapon || kind.type == ItemType::twohanded;
  context.draw(slanted                           ? item_looks->weapon
               : kind.type == ItemType::headgear ? item_looks->hat
                                                 : item_looks->upright,
               box,
               {{"picture", context.picture("items", name_of(kind.look))}, {"tint", rgb(kind.tint)}, {"width", box.w}});
}

void draw_item_header(const Context& context, Rect box, Item item) {
  const ItemKind& kind = context.config.kind_of(item);
  const Rect frame = box.take_left(box.h, margin).inset(2);
  draw_item_frame(context, frame, item);
  std::string line;
  const Stats stats = stats_at(kind, item.rarity);
  for (const Stat stat : every<Stat>) {
    if (stats[index_of(stat)] != 0)
      line += with_sign(stats[index_of(stat)]) + " " + context.word("stats", stat) + "    ";
  }
  const std::optional<Effect> effect = effect_of(context.config, item);
  const std::string effect_line = effect ? effect_in_words(context, *effect) : "";
  context.draw(effect ? item_looks->header_with_effect : item_looks->header, box,
               {{"name", context.shown(kind.name)},
                {"effect", effect_line},
                {"colour", colour_of(item.rarity)},
                {"kind", context.say("items.kind", {{"rarity", context.word("rarities", item.rarity)},
                                                    {"type", context.word("types", kind.type)}})},
                {"stats", line},
                {"width", box.w}});
  draw_item_picture(context, frame, item);
}

void draw_stats(const Context& context, Rect row) {
  const Fighter hero = as_fighter(context.config, context.state.hero);
  const std::array stats{std::pair{"sword", std::to_string(hero.power)},
                         std::pair{"armor", std::to_string(mean_armor(hero))},
                         std::pair{"agility", std::to_string(hero.agility)},
                         std::pair{"shield", context.say("hud.percent", {{"percent", hero.block}})}};
  int index = 0;
  for (const auto& [icon, amount] : stats) {
    const Rect cell = row.column(index++, static_cast<int>(stats.size()), 0);
    const std::string name = context.say(std::string("hud.stats.").append(icon));
    const ui::Transcript::Passage passage(context.ui.transcript, ui::listed({name, amount}));
    context.draw(item_looks->stat, cell, {{"name", name}, {"amount", amount}, {"width", cell.w}});
  }
  // Apart from the words, so that they take one draw call.
  index = 0;
  for (const auto& [icon, amount] : stats)
    context.draw(item_looks->stat_icon, row.column(index++, static_cast<int>(stats.size()), 0),
                 {{"icon", context.picture("icons", icon)}});
}

void draw_comparison(const Context& context, Rect box, const std::string& caption, const Hero& after) {
  const Fighter now = as_fighter(context.config, context.state.hero);
  const Fighter then = as_fighter(context.config, after);
  std::vector<std::pair<std::string, Colour>> changes;
  const auto compare = [&](const char* phrase, int32_t change) {
    if (change == 0) return;
    changes.emplace_back(context.say(phrase, {{"change", with_sign(change)}}) + "   ",
                         change > 0 ? palette->good : palette->danger);
  };
  compare("items.power", then.power - now.power);
  compare("items.armor", mean_armor(then) - mean_armor(now));
  compare("items.agility", then.agility - now.agility);
  compare("items.health", then.max_hp - now.max_hp);
  compare("items.parry", then.block - now.block);
  compare("items.effect", effects_worn(context.config, after) - effects_worn(context.config, context.state.hero));
  if (loadout_of(context.config, after) == Loadout::dual &&
      loadout_of(context.config, context.state.hero) != Loadout::dual) {
    changes.emplace_back(context.say("items.dual"), palette->good);
  }
  if (changes.empty()) changes.emplace_back(context.say("items.same"), palette->paper);
  float width = 0;
  for (const auto& change : changes) width += context.canvas.text_width(change.first, plain(18));
  // A long list takes two lines, in smaller type.
  const bool wraps = width > 1.2F * box.w;
  const float size = wraps ? std::min(15.F, 18 * 1.6F * box.w / width) : 18 * std::min(1.F, box.w / width);
  context.canvas.text(caption, box.at(0, wraps ? 0.12F : 0.24F), plain(16, palette->quiet, Align::left, box.w));
  Vec2 pen = box.at(0, wraps ? 0.5F : 0.7F);
  for (const auto& [text, colour] : changes) {
    const float end = pen.x + context.canvas.text_width(text, plain(size));
    if (wraps && end > box.right() + margin) pen = box.at(0, 0.86F);
    pen.x += context.canvas.text(text, pen, plain(size, colour));
  }
}

bool is_plain_gain(const Context& context, const Hero& after) {
  const auto figures = [&](const Hero& hero) {
    const Fighter it = as_fighter(context.config, hero);
    return std::array{it.power, mean_armor(it), it.agility, it.max_hp, it.block, effects_worn(context.config, hero)};
  };
  const auto now = figures(context.state.hero);
  const auto then = figures(after);
  return now != then && std::ranges::equal(now, then, std::less_equal<>());
}

bool run_equip_options(Context& context, Rect& column, const Hero& owner, int32_t place) {
  const bool two_ways = context.config.kind_of(owner.pack[place]).type == ItemType::weapon;
  std::string id = "option";
  bool chosen = false;
  for (const Slot slot : every<Slot>) {
    const std::optional<Hero> after = wearing(context.config, owner, place, slot);
    if (!after) continue;
    Rect row = column.take_top(option_height - gap, gap);
    const Choice choice{.act = Act::equip, .place = place, .slot = slot};
    if (&owner == &context.state.hero && context.offers(choice)) {
      if (ui::button(context.ui, row.take_left(std::min(140.F, row.w / 3), margin),
                     two_ways ? context.word("slots", slot) : context.say("items.equip"), {.id = id})) {
        context.choose(choice);
        chosen = true;
      }
      id += "+";
    }
    const std::optional<Item>& worn = owner.in(slot);
    draw_comparison(context, row,
                    worn ? context.say("items.instead", {{"name", context.shown(context.config.kind_of(*worn).name)}})
                         : context.say("items.empty_slot", {{"slot", context.word("slots", slot)}}),
                    *after);
  }
  return chosen;
}

}  // namespace clew::delve
