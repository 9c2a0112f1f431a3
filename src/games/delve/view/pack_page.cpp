#include "games/delve/view/pack_page.hpp"

#include "games/delve/rules/loot.hpp"
#include "games/delve/view/figures.hpp"
#include "games/delve/view/item_card.hpp"
#include "ui/widgets.hpp"

namespace clew::delve {
namespace {

constexpr float card_height = item_header_height + 2 * option_height + 3 * margin;
constexpr float doll_height = 470;
constexpr float stacked_side_height = 360;

}  // namespace

void PackPage::open(bool trading) {
  trading_ = trading;
  const auto newest = static_cast<int32_t>(desk_.state.hero.pack.size()) - 1;
  selected_ = trading ? Cell{Shelf::wares} : Cell{Shelf::pack, std::max(newest, 0)};
  desk_.ui.focus(selected_.id());
}

void PackPage::offer_newest() {
  selected_ = {Shelf::pack, static_cast<int32_t>(desk_.state.hero.pack.size()) - 1};
  offering_ = true;
}

std::optional<Item> PackPage::item_in(Cell cell) const {
  if (cell.shelf == Shelf::worn) return desk_.state.hero.worn[cell.place];
  const std::vector<Item>& items = cell.shelf == Shelf::pack ? desk_.state.hero.pack : desk_.state.wares;
  return cell.place < std::ssize(items) ? std::optional(items[cell.place]) : std::nullopt;
}

void PackPage::run_cells(std::span<const std::pair<Cell, Rect>> cells) {
  for (const auto& [cell, box] : cells) {
    const ui::Hotspot spot = desk_.ui.hotspot(cell.id(), box);
    // The pointer must click, or it would pick whatever it crossed on its way to the buttons.
    if (spot.chosen || (spot.focused && desk_.ui.focus_moved_to())) selected_ = cell;
    if (spot.chosen && item_in(cell)) {
      desk_.ui.sound("ui_tick");
      if (!desk_.state.fight) desk_.ui.focus(trading_ ? "trade" : "option");
    }
    draw_item_frame(desk_, box, item_in(cell), std::max(spot.glow * 0.6F, cell == selected_ ? 1.F : 0.F));
    if (cell.shelf == Shelf::worn && !item_in(cell)) {
      desk_.canvas.text(desk_.word("slots", every<Slot>[cell.place]), box.centre(),
                        plain(14, palette::quiet, Align::centre, box.w - 6));
    }
  }
  for (const auto& [cell, box] : cells) {
    if (const std::optional<Item> item = item_in(cell)) draw_item_picture(desk_, box, *item);
  }
}

void PackPage::run_doll(Rect box) {
  constexpr std::array left{Slot::headgear, Slot::bodyarmor, Slot::gloves, Slot::boots};
  constexpr std::array right{Slot::amulet, Slot::main_hand, Slot::off_hand};
  const Hero& hero = desk_.state.hero;
  desk_.canvas.gradient(box, rgb(0, 0.4F), faded(palette::gold, 0.1F), 10);
  box = box.inset(12);
  desk_.canvas.text(desk_.word("loadouts", loadout_of(desk_.config, hero)), box.take_bottom(24, 4).centre(),
                    plain(16, palette::quiet, Align::centre, box.w));
  draw_stats(desk_, box.take_bottom(stats_height, margin));
  const float size = std::min(66.F, box.h / 4 - margin);
  {
    const auto saved = desk_.canvas.save();
    const float scale = std::min(box.h / doll_height, (box.w - 2 * size) / 320);
    desk_.canvas.translate(box.centre() + Vec2(-42, doll_height / 2 - 25) * scale);
    desk_.canvas.scale(scale);
    desk_.canvas.icon(desk_.stage.graphics.art.picture("sprites#glow"), {20, -220}, 620, faded(palette::gold, 0.25F));
    draw_hero(desk_, hero, {.weapon = -12, .guard = 50}, {});
  }
  std::vector<std::pair<Cell, Rect>> cells;
  const auto add = [&](std::span<const Slot> slots, Rect column) {
    for (int index = 0; index < std::ssize(slots); ++index) {
      cells.emplace_back(Cell{Shelf::worn, static_cast<int32_t>(index_of(slots[index]))},
                         column.row(index, 4, 0).fitted(Vec2(1)));
    }
  };
  add(left, box.take_left(size));
  add(right, box.take_right(size));
  run_cells(cells);
}

void PackPage::run_option(Rect box, const std::string& label, std::string_view id, const Choice& choice) {
  if (!desk_.offers(choice)) {
    desk_.canvas.frame(box, faded(palette::paper, 0.2F), 1.5F, 12);
    desk_.canvas.text(label, box.centre(), plain(19, palette::quiet, Align::centre, box.w - margin));
    if (desk_.ui.has_focus(id)) desk_.ui.focus(selected_.id());
  } else if (ui::button(desk_.ui, box, label, {.id = id})) {
    desk_.choose(choice);
    if (choice.act != Act::buy_potion && choice.act != Act::buy_ration) desk_.ui.focus(selected_.id());
  }
}

void PackPage::run_wares(Rect box) {
  const Hero& hero = desk_.state.hero;
  desk_.canvas.gradient(box, rgb(0, 0.4F), faded(palette::steel, 0.1F), 10);
  box = box.inset(12);
  for (const auto& [act, count] :
       {std::pair{Act::buy_ration, hero.rations}, std::pair{Act::buy_potion, hero.potions}}) {
    Rect row = box.take_bottom(44, gap);
    desk_.icon(act == Act::buy_potion ? "potion" : "ration", row.take_left(44, gap).centre(), 42);
    const std::string label = desk_.say(std::string("trade.").append(name_of(act)),
                                        {{"gold", cost_of(desk_.config, desk_.state, {act})}, {"count", count}});
    run_option(row, label, name_of(act), {act});
  }
  const Rect prices = box.take_bottom(30, gap);
  const Rect shelf = box.take_bottom(68, gap);
  std::vector<std::pair<Cell, Rect>> cells;
  constexpr int count = wares_on_offer;
  for (int32_t place = 0; place < count; ++place) {
    cells.emplace_back(Cell{Shelf::wares, place}, shelf.column(place, count, gap).fitted(Vec2(1)));
    if (place >= std::ssize(desk_.state.wares)) continue;
    const int32_t price = cost_of(desk_.config, desk_.state, {.act = Act::buy, .place = place});
    desk_.canvas.text(std::to_string(price), prices.column(place, count, gap).at(0.5F, 0.6F),
                      plain(18, price <= hero.gold ? palette::gold : palette::danger, Align::centre));
  }
  run_cells(cells);
  desk_.canvas.text(desk_.say("trade.purse", {{"gold", hero.gold}}), box.take_bottom(30).centre(),
                    plain(22, palette::gold, Align::centre));
  desk_.icon("pedlar", box.centre() + Vec2(0, 2 * std::sin(desk_.time * 2)), std::min(box.w, box.h));
}

void PackPage::run_card(Rect box) {
  const Hero& hero = desk_.state.hero;
  const std::optional<Item> item = item_in(selected_);
  desk_.canvas.fill(box, rgb(0, 0.28F), 10);
  box = box.inset(margin);
  if (!item) {
    desk_.canvas.text(desk_.say("items.none"), box.centre(), plain(18, palette::quiet, Align::centre, box.w));
    return;
  }
  // A button can take the focus only in a frame that draws it.
  if (std::exchange(offering_, false)) desk_.ui.focus("option");
  Rect header = box.take_top(item_header_height, margin);
  const Choice deal{.act = selected_.shelf == Shelf::wares ? Act::buy : Act::sell, .place = selected_.place};
  if (trading_) {
    const std::string label = desk_.say(std::string("trade.").append(name_of(deal.act)),
                                        {{"gold", std::abs(cost_of(desk_.config, desk_.state, deal))}});
    run_option(header.take_right(130, gap).inset(0, 20), label, "trade", deal);
  }
  draw_item_header(desk_, header, *item);
  if (selected_.shelf == Shelf::worn) {
    const Slot slot = every<Slot>[selected_.place];
    Rect row = box.take_top(option_height - gap);
    run_option(row.take_left(140, margin), desk_.say("items.take_off"), "option", {.act = Act::unequip, .slot = slot});
    draw_comparison(desk_, row, desk_.say("items.without"), without(desk_.config, hero, slot));
  } else if (selected_.shelf == Shelf::wares) {
    Hero buyer = hero;
    buyer.pack = {*item};
    run_equip_options(desk_, box, buyer, 0);
  } else if (run_equip_options(desk_, box, hero, selected_.place)) {
    desk_.ui.focus(selected_.id());
  }
}

void PackPage::run(Rect page) {
  const Rect side = is_upright(page) ? page.take_top(std::clamp(page.h - card_height - 230, 300.F, 400.F), margin)
                                     : page.take_left(page.w * 0.37F, margin);
  const Rect card = page.take_bottom(card_height, margin);
  run_grid(page);
  trading_ ? run_wares(side) : run_doll(side);
  run_card(card);
}

void PackPage::run_stacked(Rect& column) {
  if (trading_) run_wares(column.take_top(stacked_side_height, margin));
  run_grid(column.take_top(column.w * (column.w > 440 ? 2.F / 9 : 0.5F), gap));
  run_card(column.take_top(card_height, margin));
  if (!trading_) run_doll(column.take_top(stacked_side_height));
}

void PackPage::run_grid(Rect page) {
  if (trading_)
    desk_.canvas.text(desk_.say("trade.yours"), page.take_top(22).centre(),
                      plain(17, palette::quiet, Align::centre, page.w));
  // Whichever grid gives the larger cells.
  const int columns = page.h / 3 > page.w / 9 ? 6 : 9;
  const int rows = static_cast<int>(pack_size) / columns;
  const Rect grid = page.fitted(Vec2(columns, rows));
  std::vector<std::pair<Cell, Rect>> cells;
  cells.reserve(columns * rows);
  for (int32_t place = 0; place < columns * rows; ++place) {
    cells.emplace_back(Cell{Shelf::pack, place},
                       grid.row(place / columns, rows, 0).column(place % columns, columns, 0).inset(5));
  }
  run_cells(cells);
}

}  // namespace clew::delve
