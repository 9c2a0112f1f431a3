#include "games/delve/view/pack_page.hpp"

#include "games/delve/rules/loot.hpp"
#include "games/delve/view/figures.hpp"
#include "games/delve/view/item_card.hpp"
#include "games/delve/view/menu_looks.hpp"
#include "ui/transcript.hpp"
#include "ui/widgets.hpp"

namespace clew::delve {
namespace {

constexpr float card_height = item_header_height + 2 * option_height + 3 * margin;
constexpr float figure_height = 470;
constexpr float stacked_side_height = 360;
constexpr float shelf_height = 68;
constexpr float caption_height = 26;
constexpr float supply_height = 44;
constexpr float showcase_inset = 12;

}  // namespace

void PackPage::open(bool trading) {
  trading_ = trading;
  const auto newest = static_cast<int32_t>(context_.state.hero.pack.size()) - 1;
  selected_ = trading ? Cell{Shelf::wares} : Cell{Shelf::pack, std::max(newest, 0)};
  context_.ui.focus(selected_.id());
}

void PackPage::offer_newest() {
  selected_ = {Shelf::pack, static_cast<int32_t>(context_.state.hero.pack.size()) - 1};
  offering_ = true;
}

std::optional<Item> PackPage::item_in(Cell cell) const {
  if (cell.shelf == Shelf::worn) return context_.state.hero.worn[cell.place];
  const std::vector<Item>& items = cell.shelf == Shelf::pack ? context_.state.hero.pack : context_.state.wares;
  return cell.place < std::ssize(items) ? std::optional(items[cell.place]) : std::nullopt;
}

std::string PackPage::in_words(Cell cell) const {
  const std::optional<Item> item = item_in(cell);
  const std::string slot = cell.shelf == Shelf::worn ? context_.word("slots", every<Slot>[cell.place]) : "";
  if (!item) return ui::listed({slot, context_.say("reader.empty")});
  const std::string price =
      cell.shelf == Shelf::wares
          ? context_.say("trade.buy",
                         {{"gold", cost_of(context_.config, context_.state, {.act = Act::buy, .place = cell.place})}})
          : "";
  return ui::listed(
      {slot, context_.shown(context_.config.kind_of(*item).name), context_.word("rarities", item->rarity), price});
}

void PackPage::run_cells(std::span<const std::pair<Cell, Rect>> cells) {
  for (const auto& [cell, box] : cells) {
    const ui::Hotspot spot = context_.ui.hotspot(cell.id(), box);
    if (context_.ui.transcript != nullptr) ui::describe(context_.ui, {.name = in_words(cell)});
    // The pointer must click, or it would pick whatever it crossed on its way to the buttons.
    if (spot.chosen || (spot.focused && context_.ui.focus_moved_to())) selected_ = cell;
    if (spot.chosen && item_in(cell)) {
      context_.ui.sound("ui_tick");
      if (!context_.state.fight) context_.ui.reveal(trading_ ? "trade" : "option");
    }
    draw_item_frame(context_, box, item_in(cell), std::max(spot.glow * 0.6F, cell == selected_ ? 1.F : 0.F));
    if (cell.shelf == Shelf::worn && !item_in(cell)) {
      context_.write(menu_looks->slot, box, context_.word("slots", every<Slot>[cell.place]));
    }
  }
  for (const auto& [cell, box] : cells) {
    if (const std::optional<Item> item = item_in(cell)) draw_item_picture(context_, box, *item);
  }
}

void PackPage::run_equipment(Rect box) {
  constexpr std::array left{Slot::headgear, Slot::bodyarmor, Slot::gloves, Slot::boots};
  constexpr std::array right{Slot::amulet, Slot::main_hand, Slot::off_hand};
  const Hero& hero = context_.state.hero;
  context_.draw(menu_looks->showcase, box);
  box = box.inset(showcase_inset);
  context_.write(menu_looks->caption, box.take_bottom(caption_height, 2),
                 hero.build ? context_.word("wields", hero.build->calling)
                            : context_.word("loadouts", loadout_of(context_.config, hero)));
  draw_stats(context_, box.take_bottom(stats_height, margin));
  const float size = std::min(66.F, box.h / 4 - margin);
  {
    const auto saved = context_.canvas.save();
    const float scale = std::min(box.h / figure_height, (box.w - 2 * size) / 320);
    context_.canvas.translate(box.centre() + Vec2(-42, figure_height / 2 - 25) * scale);
    context_.canvas.scale(scale);
    context_.draw(menu_looks->halo, Rect{});
    draw_hero(context_, hero, poses->on_show, {});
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
  if (!context_.offers(choice)) {
    context_.write(menu_looks->not_offered, box, label);
    if (context_.ui.has_focus(id)) context_.ui.focus(selected_.id());
  } else if (ui::button(context_.ui, box, label, {.id = id})) {
    context_.choose(choice);
    if (choice.act != Act::buy_potion && choice.act != Act::buy_ration) context_.ui.focus(selected_.id());
  }
}

void PackPage::run_supplies(Rect box) {
  const Hero& hero = context_.state.hero;
  for (const auto& [act, count] :
       {std::pair{Act::buy_potion, hero.potions}, std::pair{Act::buy_ration, hero.rations}}) {
    Rect row = box.take_top(supply_height, gap);
    context_.icon(act == Act::buy_potion ? "potion" : "ration", row.take_left(supply_height, gap).centre(),
                  supply_height - 2);
    const std::string label =
        context_.say(std::string("trade.").append(name_of(act)),
                     {{"gold", cost_of(context_.config, context_.state, {act})}, {"count", count}});
    run_option(row, label, name_of(act), {act});
  }
}

void PackPage::run_wares(Rect box) {
  const int32_t gold = context_.state.hero.gold;
  const Rect prices = box.take_bottom(caption_height, 2);
  std::vector<std::pair<Cell, Rect>> cells;
  constexpr int count = wares_on_offer;
  for (int32_t place = 0; place < count; ++place) {
    cells.emplace_back(Cell{Shelf::wares, place}, box.column(place, count, gap).fitted(Vec2(1)));
    if (place >= std::ssize(context_.state.wares)) continue;
    const int32_t price = cost_of(context_.config, context_.state, {.act = Act::buy, .place = place});
    // Each cell's name has its price.
    const ui::Transcript::Passage unheard(context_.ui.transcript, "");
    context_.write(price <= gold ? menu_looks->price : menu_looks->too_dear, prices.column(place, count, gap),
                   std::to_string(price));
  }
  run_cells(cells);
}

void PackPage::draw_purse(Rect row) const {
  context_.write(menu_looks->purse, row, context_.say("trade.purse", {{"gold", context_.state.hero.gold}}));
}

void PackPage::run_stall(Rect box) {
  context_.draw(menu_looks->stall, box);
  box = box.inset(showcase_inset);
  run_supplies(box.take_bottom(2 * supply_height + gap, margin));
  run_wares(box.take_bottom(shelf_height + caption_height, gap));
  draw_purse(box.take_bottom(caption_height, 2));
  context_.icon("pedlar", box.centre() + Vec2(0, 2 * std::sin(context_.time * 2)), std::min(box.w, box.h));
}

void PackPage::run_card(Rect box) {
  const Hero& hero = context_.state.hero;
  const std::optional<Item> item = item_in(selected_);
  context_.draw(menu_looks->card, box);
  box = box.inset(margin);
  if (!item) return context_.write(menu_looks->caption, box, context_.say("items.none"));
  // A button can take the focus only in a frame that draws it.
  if (std::exchange(offering_, false)) context_.ui.focus("option");
  Rect header = box.take_top(item_header_height, margin);
  const Choice deal{.act = selected_.shelf == Shelf::wares ? Act::buy : Act::sell, .place = selected_.place};
  if (trading_) {
    const std::string label = context_.say(std::string("trade.").append(name_of(deal.act)),
                                           {{"gold", std::abs(cost_of(context_.config, context_.state, deal))}});
    run_option(header.take_right(130, gap).inset(0, 20), label, "trade", deal);
  }
  draw_item_header(context_, header, *item);
  if (selected_.shelf == Shelf::worn) {
    const Slot slot = every<Slot>[selected_.place];
    Rect row = box.take_top(option_height - gap);
    run_option(row.take_left(140, margin), context_.say("items.take_off"), "option",
               {.act = Act::unequip, .slot = slot});
    draw_comparison(context_, row, context_.say("items.without"), without(context_.config, hero, slot));
  } else if (selected_.shelf == Shelf::wares) {
    Hero buyer = hero;
    buyer.pack = {*item};
    run_equip_options(context_, box, buyer, 0);
  } else if (run_equip_options(context_, box, hero, selected_.place)) {
    context_.ui.focus(selected_.id());
  }
}

void PackPage::run(Rect page) {
  const bool upright = is_upright(page);
  const Rect side = upright ? page.take_top(std::clamp(page.h - card_height - 230, 300.F, 400.F), margin)
                            : page.take_left(page.w * 0.37F, margin);
  // Buy stays close under the wares.
  const Rect card = trading_ && upright ? page.take_top(card_height, margin) : page.take_bottom(card_height, margin);
  run_grid(page);
  trading_ ? run_stall(side) : run_equipment(side);
  run_card(card);
}

void PackPage::run_stacked(Rect& column) {
  const float grid_height = column.w * (column.w > 440 ? 2.F / 9 : 0.5F);
  if (trading_) {
    // The wares, then Buy and Sell, and then the pack, so that each is next to what it acts on.
    draw_purse(column.take_top(caption_height, 2));
    run_wares(column.take_top(shelf_height + margin, 2));
    run_card(column.take_top(card_height, gap));
    run_grid(column.take_top(grid_height, gap));
    run_supplies(column.take_top(2 * supply_height + gap));
  } else {
    run_grid(column.take_top(grid_height, gap));
    run_card(column.take_top(card_height, margin));
    run_equipment(column.take_top(stacked_side_height));
  }
}

void PackPage::run_grid(Rect page) {
  if (trading_) context_.write(menu_looks->caption, page.take_top(caption_height), context_.say("trade.yours"));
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
