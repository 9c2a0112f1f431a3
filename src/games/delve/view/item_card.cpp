#include "games/delve/view/item_card.hpp"

#include <numeric>

#include "ui/widgets.hpp"

namespace clew::delve {
namespace {

constexpr float frame_radius = 8;

std::string with_sign(int32_t amount) { return (amount < 0 ? "−" : "+") + std::to_string(std::abs(amount)); }

}  // namespace

int32_t mean_armor(const Fighter& fighter) {
  return std::accumulate(fighter.armor.begin(), fighter.armor.end(), 0) / static_cast<int32_t>(parts.size());
}

void draw_item_frame(const Desk& desk, Rect box, std::optional<Item> item, float glow) {
  Canvas& canvas = desk.canvas;
  if (!item) {
    canvas.fill(box, rgb(0, 0.3F), frame_radius);
    canvas.frame(box, faded(palette::paper, 0.12F), 1.5F, frame_radius);
  } else {
    const Colour colour = palette::of(item->rarity);
    canvas.gradient(box, shaded(colour, 0.2F), shaded(colour, 0.45F), frame_radius);
    canvas.frame(box.inset(1), colour, item->rarity >= Rarity::rare ? 3 : 1.5F, frame_radius);
    const auto studs = static_cast<int>(index_of(item->rarity));
    for (int stud = 0; stud < studs; ++stud) {
      const Vec2 at = box.at(0.5F, 1) + Vec2(11 * (static_cast<float>(stud) - static_cast<float>(studs - 1) / 2), -1);
      canvas.disc(at, 5.5F, palette::night);
      canvas.disc(at, 3.8F, colour);
    }
  }
  if (glow > 0) canvas.frame(box.inset(-3), faded(palette::white, glow), 3, frame_radius + 3);
}

void draw_item_picture(const Desk& desk, Rect box, Item item) {
  const ItemKind& kind = desk.config.kind_of(item);
  const bool slanted = kind.type == ItemType::weapon || kind.type == ItemType::twohanded;
  // A hat is drawn round a head's middle, and so sits high in its picture.
  const Vec2 centre = box.at(0.5F, kind.type == ItemType::headgear ? 0.55F : 0.48F);
  desk.canvas.icon(desk.picture("items", name_of(kind.look)), centre, box.w * (slanted ? 1.1F : 0.84F), rgb(kind.tint),
                   slanted ? pi / 4 : 0);
}

void draw_item_header(const Desk& desk, Rect box, Item item) {
  const ItemKind& kind = desk.config.kind_of(item);
  const Rect frame = box.take_left(box.h, margin).inset(2);
  draw_item_frame(desk, frame, item);
  desk.canvas.text(kind.name, box.at(0, 0.17F), heading(27, palette::of(item.rarity), Align::left, box.w));
  desk.canvas.text(
      desk.say("items.kind", {{"rarity", desk.word("rarities", item.rarity)}, {"type", desk.word("types", kind.type)}}),
      box.at(0, 0.51F), plain(17, palette::quiet, Align::left, box.w));
  std::string line;
  const Stats stats = stats_at(kind, item.rarity);
  for (const Stat stat : every<Stat>) {
    if (stats[index_of(stat)] != 0) line += with_sign(stats[index_of(stat)]) + " " + desk.word("stats", stat) + "    ";
  }
  desk.canvas.text(line, box.at(0, 0.82F), plain(19, palette::paper, Align::left, box.w));
  draw_item_picture(desk, frame, item);
}

void draw_stats(const Desk& desk, Rect row) {
  const Fighter hero = as_fighter(desk.config, desk.state.hero);
  const std::array<std::pair<const char*, int32_t>, 4> stats{
      {{"sword", hero.power}, {"armor", mean_armor(hero)}, {"agility", hero.agility}, {"shield", hero.block}}};
  const Rect labels = row.take_bottom(16);
  for (int index = 0; index < 4; ++index) {
    desk.canvas.text(desk.say(std::string("hud.stats.") + stats[index].first),
                     labels.column(index, 4, 0).at(0, 0.6F) + Vec2(3, 0),
                     plain(15, palette::quiet, Align::left, labels.w / 4 - 4));
    const Rect cell = row.column(index, 4, 0);
    const int32_t amount = stats[index].second;
    desk.canvas.text(index == 3 ? desk.say("hud.percent", {{"percent", amount}}) : std::to_string(amount),
                     cell.at(0, 0.5F) + Vec2(31, 0), plain(18, palette::paper, Align::left, cell.w - 31));
  }
  for (int index = 0; index < 4; ++index)
    desk.icon(stats[index].first, row.column(index, 4, 0).at(0, 0.5F) + Vec2(13, 0), 29);
}

void draw_comparison(const Desk& desk, Rect box, const std::string& caption, const Hero& after) {
  const Fighter now = as_fighter(desk.config, desk.state.hero);
  const Fighter then = as_fighter(desk.config, after);
  std::vector<std::pair<std::string, Colour>> changes;
  const auto compare = [&](const char* phrase, int32_t change) {
    if (change == 0) return;
    changes.emplace_back(desk.say(phrase, {{"change", with_sign(change)}}) + "   ",
                         change > 0 ? palette::good : palette::danger);
  };
  compare("items.power", then.power - now.power);
  compare("items.armor", mean_armor(then) - mean_armor(now));
  compare("items.agility", then.agility - now.agility);
  compare("items.health", then.max_hp - now.max_hp);
  compare("items.parry", then.block - now.block);
  if (loadout_of(desk.config, after) == Loadout::dual && loadout_of(desk.config, desk.state.hero) != Loadout::dual) {
    changes.emplace_back(desk.say("items.dual"), palette::good);
  }
  if (changes.empty()) changes.emplace_back(desk.say("items.same"), palette::paper);
  float width = 0;
  for (const auto& change : changes) width += desk.canvas.text_width(change.first, plain(18));
  // A long list takes two lines, in smaller type.
  const bool wraps = width > 1.2F * box.w;
  const float size = wraps ? std::min(15.F, 18 * 1.6F * box.w / width) : 18 * std::min(1.F, box.w / width);
  desk.canvas.text(caption, box.at(0, wraps ? 0.12F : 0.24F), plain(16, palette::quiet, Align::left, box.w));
  Vec2 pen = box.at(0, wraps ? 0.5F : 0.7F);
  for (const auto& [text, colour] : changes) {
    const float end = pen.x + desk.canvas.text_width(text, plain(size));
    if (wraps && end > box.right() + margin) pen = box.at(0, 0.86F);
    pen.x += desk.canvas.text(text, pen, plain(size, colour));
  }
}

bool is_plain_gain(const Desk& desk, const Hero& after) {
  const auto figures = [&](const Hero& hero) {
    const Fighter it = as_fighter(desk.config, hero);
    return std::array{it.power, mean_armor(it), it.agility, it.max_hp, it.block};
  };
  const auto now = figures(desk.state.hero);
  const auto then = figures(after);
  return now != then && std::ranges::equal(now, then, std::less_equal<>());
}

bool run_equip_options(Desk& desk, Rect& column, const Hero& owner, int32_t place) {
  const bool two_ways = desk.config.kind_of(owner.pack[place]).type == ItemType::weapon;
  std::string id = "option";
  bool chosen = false;
  for (const Slot slot : every<Slot>) {
    const std::optional<Hero> after = wearing(desk.config, owner, place, slot);
    if (!after) continue;
    Rect row = column.take_top(option_height - gap, gap);
    const Choice choice{.act = Act::equip, .place = place, .slot = slot};
    if (&owner == &desk.state.hero && desk.offers(choice)) {
      if (ui::button(desk.ui, row.take_left(std::min(140.F, row.w / 3), margin),
                     two_ways ? desk.word("slots", slot) : desk.say("items.equip"), {.id = id})) {
        desk.choose(choice);
        chosen = true;
      }
      id += "+";
    }
    const std::optional<Item>& worn = owner.in(slot);
    draw_comparison(desk, row,
                    worn ? desk.say("items.instead", {{"name", desk.config.kind_of(*worn).name}})
                         : desk.say("items.empty_slot", {{"slot", desk.word("slots", slot)}}),
                    *after);
  }
  return chosen;
}

}  // namespace clew::delve
