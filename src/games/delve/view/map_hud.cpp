#include "games/delve/view/map_hud.hpp"

#include "games/delve/rules/ambush.hpp"
#include "games/delve/rules/exploring.hpp"
#include "games/delve/rules/loot.hpp"
#include "games/delve/view/figures.hpp"
#include "games/delve/view/item_card.hpp"
#include "games/delve/view/relics/relic_looks.hpp"
#include "games/delve/view/relics/relics_page.hpp"
#include "games/delve/view/titles.hpp"
#include "ui/transcript.hpp"

namespace clew::delve {
namespace {

constexpr float button_gap = 14;
constexpr float relics_height = 38;

struct MapMeasures {
  float space, side, title, hero, risk, button, between, under_risk, hero_inset, portrait;
  std::array<Vec2, 3> rows;
  bool with_stats;
  CLEW_FIELDS(space, side, title, hero, risk, button, between, under_risk, hero_inset, portrait, rows, with_stats)
};

struct MapHudLooks {
  MapMeasures roomy{}, cramped{};
  Drawing title, portrait, rank_and_gold, risk;
  Vec2 risk_bar{};
  CLEW_FIELDS(roomy, cramped, title, portrait, rank_and_gold, risk, risk_bar)
};

const render::Looks<MapHudLooks> map_hud{"games/delve/looks/map_hud.toml"};

std::string progress_in_words(const Context& context) {
  const State& state = context.state;
  return context.say(context.config.kit ? "hud.score" : "hud.progress",
                     {{"level", state.level}, {"levels", context.config.labyrinths.size()}, {"score", state.score}});
}

void draw_title(const Context& context, Rect box) {
  context.draw(map_hud->title, box,
               {{"name", labyrinth_name(context)},
                {"progress", progress_in_words(context)},
                {"width", box.w},
                {"height", box.h}});
}

void draw_hero_plate(const Context& context, Rect box, float shown_hp) {
  const Hero& hero = context.state.hero;
  const MapMeasures& size = box.h >= map_hud->roomy.hero ? map_hud->roomy : map_hud->cramped;
  const ui::Transcript::Passage unheard(context.ui.transcript, "");
  context.plate(box);
  box = box.inset(margin, size.hero_inset);
  if (size.with_stats) draw_stats(context, box.take_bottom(stats_height, gap));
  const Vec2 portrait = box.take_left(size.portrait, margin - 2).centre();
  const auto row = [&](size_t index) { return box.take_top(size.rows[index].x, size.rows[index].y); };
  const Rect top = row(0);
  context.draw(map_hud->portrait, portrait, {{"size", size.portrait}});
  context.health_bar(row(1), shown_hp, hero.hp, as_fighter(context.config, hero).max_hp);
  const float experience =
      static_cast<float>(hero.experience) / static_cast<float>(experience_needed(context.config, hero));
  context.bar(row(2), experience, experience, palette->gold);
  const std::string gold = context.stage.text.number(hero.gold);
  context.draw(map_hud->rank_and_gold, top,
               {{"gold", gold},
                {"rank", context.say("hud.rank", {{"rank", hero.rank}})},
                {"used", map_hud->rank_and_gold.text_width(context.canvas, {{"gold", gold}})}});
  draw_hero_head(context, context.look, portrait - Vec2(0, 3), size.portrait * 0.8F);
}

/// What keeps the player from pacing in the default mode.
std::string spoils_in_words(const Context& context) {
  const State& state = context.state;
  if (state.spoils > 0) return context.say("hud.spoils", {{"count", state.spoils}});
  const int32_t pay = pay_percent(context.config, state, Encounter::ambush);
  return context.say(pay > 0 ? "hud.late_pay" : "hud.no_spoils", {{"percent", pay}});
}

std::string candle_in_words(const Context& context) {
  const Quest& quest = *context.state.quest;
  const int32_t harder = quest.dark * context.config.tuning.relics->dark_strength;
  return context.say(quest.candle > 0 ? "hud.candle" : "hud.dark", {{"steps", quest.candle}, {"percent", harder}});
}

void draw_candle(const Context& context, Rect row) {
  const Quest& quest = *context.state.quest;
  const std::string text = candle_in_words(context);
  context.draw(relic_looks->candle, row,
               {{"text", text},
                {"left", candle_left(context)},
                {"lit", quest.candle > 0},
                {"colour", !quest.knows_the_way ? palette->gold : palette->danger},
                {"width", row.w}});
}

void draw_risk(const Context& context, Rect box) {
  const State& state = context.state;
  const Risk risk = risk_at(context.config, state, riskiest_step(context.config, state));
  context.plate(box);
  box = box.inset(margin, 0);
  Rect track = Rect::around(box.at(0.5F, map_hud->risk_bar.x), {box.w, map_hud->risk_bar.y});
  context.bar(track, 0, 0, palette->danger);
  for (const auto& [amount, colour] :
       {std::pair{risk.base, palette->quiet}, {risk.depth, palette->gold}, {risk.noise, palette->danger}}) {
    const float width = std::min(box.w * static_cast<float>(amount) / Chance::certain, track.w);
    if (width > 0) context.canvas.fill(track.take_left(width, 1), colour, 2);
  }
  const auto percent = [&](std::string_view phrase, int32_t millionths) {
    return context.say(phrase, {{"percent", percent_of(millionths)}});
  };
  const std::string spoils = state.quest ? "" : spoils_in_words(context);
  context.draw(map_hud->risk, box,
               {{"heading", context.say("hud.ambush")},
                {"total", percent("hud.percent", risk.total().millionths)},
                {"least", percent("hud.base", risk.base)},
                {"depth", percent("hud.depth", risk.depth)},
                {"noise", percent("hud.noise", risk.noise)},
                {"spoils", spoils},
                {"width", box.w}});
  if (state.quest) draw_candle(context, box.inset(-gap, box.h / 24).take_bottom(box.h / 5 + 2));
}

/// In Relics they take the top of the log's room.
Rect take_relics_row(const Context& context, Rect& log) {
  const bool has_relics = context.state.quest && !context.state.hero.build->relics.empty();
  return has_relics && log.h >= relics_height ? log.take_top(relics_height, gap / 2) : Rect{};
}

struct MapButtons {
  KeyButton rest, potion, pack, bestiary;
};

MapButtons map_buttons(const Context& context, Rect room) {
  constexpr int count = 4;
  int index = -1;
  const auto next = [&] {
    ++index;
    return room.h <= button_height ? room.column(index, count, gap)
                                   : room.row(index / 2, 2, button_gap).column(index % 2, 2, gap);
  };
  const Hero& hero = context.state.hero;
  const auto& heals = context.config.tuning.hero;
  const bool hurt = hero.hp < as_fighter(context.config, hero).max_hp;
  return {{next(), context.say("buttons.rest", {{"count", hero.rations}}), "ration", key::rest,
           hurt && context.offers({Act::rest}), false, health_gained(context, heals.rest_heals)},
          {next(), context.say("buttons.potion", {{"count", hero.potions}}), "potion", key::potion,
           context.offers({Act::drink}), false, health_gained(context, heals.potion_heals)},
          {next(), context.say("pages.pack"), "pack", key::pack},
          {next(), context.say("pages.bestiary"), "book", key::bestiary}};
}

void transcribe_map_hud(const Context& context, ui::Transcript& transcript) {
  const Hero& hero = context.state.hero;
  transcript.write(labyrinth_name(context), ui::Role::heading);
  transcript.write(
      ui::listed({context.say("reader.health", {{"hp", hero.hp}, {"most", as_fighter(context.config, hero).max_hp}}),
                  context.say("hud.rank", {{"rank", hero.rank}}), context.say("trade.purse", {{"gold", hero.gold}})}));
  transcript.write(context.state.quest ? candle_in_words(context) : spoils_in_words(context));
  transcript.write(progress_in_words(context));
  transcript.write(labyrinth_goal(context, context.state.level));
}

}  // namespace

MapLayout::MapLayout(Rect screen) {
  const MapMeasures& size = is_cramped(screen) ? map_hud->cramped : map_hud->roomy;
  Rect rest = screen.inset(size.space);
  if (is_upright(screen)) {
    title = rest.take_top(size.title, gap);
    title.w -= pause_corner;
    buttons = rest.take_bottom(size.button, button_gap);
    if (rest.h > rest.w + size.hero + size.risk || rest.w < 2 * map_hud->cramped.side) {
      hero = rest.take_top(size.hero, gap);
      risk = rest.take_bottom(size.risk, gap);
    } else {
      const Rect both = rest.take_top(size.risk, gap);
      hero = both.column(0, 2, gap);
      risk = both.column(1, 2, gap);
    }
    sheet = rest.take_top(std::min(rest.h, rest.w + 2 * size.space), gap).inset(-size.space, 0);
    log = rest;
    return;
  }
  rest = rest.inset(std::max(0.F, (rest.w - size.side - 1.32F * rest.h) / 2), 0);
  Rect side = rest.take_left(std::min(size.side, rest.w * 0.52F), gap);
  sheet = rest.inset(-gap / 2, -gap);
  title = side.take_top(size.title, size.between);
  hero = side.take_top(size.hero, size.between);
  risk = side.take_top(size.risk, size.under_risk);
  buttons = side.take_top(2 * size.button + button_gap, margin);
  log = side;
}

void take_map_hud_input(Context& context, const MapLayout& layout) {
  const MapButtons buttons = map_buttons(context, layout.buttons);
  if (context.takes(buttons.rest)) context.choose({Act::rest});
  if (context.takes(buttons.potion)) context.choose({Act::drink});
  if (context.takes(buttons.pack)) context.wanted_page = Page::pack;
  if (context.takes(buttons.bestiary)) context.wanted_page = Page::bestiary;
  Rect log = layout.log;
  if (context.clicked(take_relics_row(context, log))) context.wanted_page = Page::relics;
  if (context.clicked(log)) context.wanted_page = Page::log;
}

void draw_map_hud(const Context& context, const MapLayout& layout, const EventLog& log, float shown_hp) {
  for (const Rect part : {layout.title, layout.hero, layout.risk, layout.buttons}) context.reserve(part);
  if (context.ui.transcript != nullptr) transcribe_map_hud(context, *context.ui.transcript);
  draw_title(context, layout.title);
  draw_hero_plate(context, layout.hero, shown_hp);
  draw_risk(context, layout.risk);
  Rect rest = layout.log;
  if (const Rect row = take_relics_row(context, rest); row.h > 0) draw_relic_strip(context, row);
  log.draw_latest(rest.inset(gap / 2, 0));
  const MapButtons buttons = map_buttons(context, layout.buttons);
  for (const KeyButton* button : {&buttons.rest, &buttons.potion, &buttons.pack, &buttons.bestiary})
    context.draw(*button);
}

}  // namespace clew::delve
