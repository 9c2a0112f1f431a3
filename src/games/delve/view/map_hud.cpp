#include "games/delve/view/map_hud.hpp"

#include "games/delve/rules/ambush.hpp"
#include "games/delve/rules/exploring.hpp"
#include "games/delve/view/figures.hpp"
#include "games/delve/view/item_card.hpp"
#include "games/delve/view/titles.hpp"

namespace clew::delve {
namespace {

constexpr float button_gap = 14;

struct MapMeasures {
  float space, side, title, hero, risk, button;
};
constexpr MapMeasures roomy_map{margin, 330, 52, 154, 146, button_height};
constexpr MapMeasures cramped_map{gap, 280, 44, 70, 104, cramped_button_height};

void draw_title(const Desk& desk, Rect box) {
  desk.canvas.text(labyrinth_name(desk), box.at(0, 0.3F),
                   outlined(heading(box.h * 0.58F, palette::gold, Align::left, box.w)));
  const std::string line =
      desk.say("hud.progress",
               {{"level", desk.state.level}, {"levels", desk.config.labyrinths.size()}, {"score", desk.state.score}});
  desk.canvas.text(line, box.at(0, 0.84F), plain(17, palette::quiet, Align::left, box.w));
}

void draw_hero_plate(const Desk& desk, Rect box, float shown_hp) {
  const Hero& hero = desk.state.hero;
  desk.plate(box);
  const bool roomy = box.h >= roomy_map.hero;
  box = box.inset(margin, roomy ? 12 : 2);
  if (roomy) draw_stats(desk, box.take_bottom(stats_height, gap));
  const Rect portrait = box.take_left(roomy ? 72 : 48, 12);
  desk.canvas.disc(portrait.centre(), portrait.w / 2 + 1, palette::gold);
  desk.canvas.disc(portrait.centre(), portrait.w / 2 - 2, rgb(0x3f7472));
  const Rect top = box.take_top(26, 4);
  desk.canvas.text(desk.say("hud.rank", {{"rank", hero.rank}}), top.at(0, 0.5F), plain(21, palette::paper));
  const float gold =
      desk.canvas.text(desk.stage.text.number(hero.gold), top.at(1, 0.5F), plain(19, palette::gold, Align::right));
  desk.health_bar(box.take_top(roomy ? 24 : 20, roomy ? 10 : 6), shown_hp, hero.hp,
                  as_fighter(desk.config, hero).max_hp);
  const float experience =
      static_cast<float>(hero.experience) / static_cast<float>(experience_needed(desk.config, hero));
  desk.bar(box.take_top(roomy ? 7 : 4), experience, experience, palette::gold);
  desk.icon("gold", top.at(1, 0.5F) - Vec2(gold + 16, 0), 26);
  draw_hero_head(desk, portrait.centre() - Vec2(0, 3), portrait.w * 0.8F);
}

void draw_risk(const Desk& desk, Rect box) {
  const State& state = desk.state;
  const Risk risk = risk_at(desk.config, state, riskiest_step(desk.config, state));
  desk.plate(box);
  const bool roomy = box.h >= roomy_map.risk;
  box = box.inset(margin, roomy ? 10 : 3);
  const Rect top = box.take_top(roomy ? 40 : 36, roomy ? 6 : 2);
  desk.canvas.text(desk.say("hud.ambush"), top.at(0, 0.5F) + Vec2(44, 0),
                   heading(20, palette::paper, Align::left, top.w - 130));
  desk.canvas.text(desk.say("hud.percent", {{"percent", percent_of(risk.total().millionths)}}), top.at(1, 0.5F),
                   plain(32, palette::danger, Align::right));
  Rect track = box.take_top(12, roomy ? gap : 4);
  desk.bar(track, 0, 0, palette::danger);
  const float whole = track.w;
  const std::array shares{std::tuple{"hud.base", risk.base, palette::quiet},
                          std::tuple{"hud.depth", risk.depth, palette::gold},
                          std::tuple{"hud.noise", risk.noise, palette::danger}};
  const Rect legend = box.take_top(roomy ? 26 : 22, roomy ? 4 : 0);
  for (int index = 0; index < 3; ++index) {
    const auto& [phrase, amount, colour] = shares[index];
    const float width = std::min(whole * static_cast<float>(amount) / Chance::certain, track.w);
    if (width > 0) desk.canvas.fill(track.take_left(width, 1), colour, 2);
    desk.canvas.text(desk.say(phrase, {{"percent", percent_of(amount)}}),
                     legend.at(static_cast<float>(index) / 2, 0.5F),
                     plain(16, colour, static_cast<Align>(index), legend.w / 3 - 3));
  }
  desk.canvas.text(desk.say(state.spoils > 0 ? "hud.spoils" : "hud.no_spoils", {{"count", state.spoils}}),
                   box.at(0, 0.5F), plain(16, palette::quiet, Align::left, box.w));
  desk.icon("eye", top.at(0, 0.5F) + Vec2(18, 0), 40);
}

struct SiteAction {
  /// None for the trader, whose page opens.
  std::optional<Act> act;
  std::string_view icon;
};

std::optional<SiteAction> site_action(const Desk& desk) {
  const Site* site = site_at(desk.config, desk.state, desk.state.at());
  if (site != nullptr && site->kind == SiteKind::trader) return SiteAction{std::nullopt, "trader"};
  for (const SiteAction action :
       {SiteAction{Act::attack, "sword"}, {Act::pray, "shrine"}, {Act::open, "cache"}, {Act::descend, "stairs"}}) {
    if (desk.offers({*action.act})) return action;
  }
  return std::nullopt;
}

}  // namespace

MapLayout::MapLayout(Rect screen) {
  const bool cramped = is_cramped(screen);
  const MapMeasures& size = cramped ? cramped_map : roomy_map;
  Rect rest = screen.inset(size.space);
  if (is_upright(screen)) {
    title = rest.take_top(size.title, gap);
    title.w -= pause_corner;
    buttons = rest.take_bottom(size.button, button_gap);
    if (rest.h > rest.w + size.hero + size.risk || rest.w < 2 * cramped_map.side) {
      hero = rest.take_top(size.hero, gap);
      risk = rest.take_bottom(size.risk, gap);
    } else {
      const Rect both = rest.take_top(size.risk, gap);
      hero = both.column(0, 2, gap);
      risk = both.column(1, 2, gap);
    }
    sheet = rest.take_top(std::min(rest.h, rest.w + 2 * size.space), gap).inset(-size.space, 0);
    log = rest;
    foot = std::max(sheet.bottom(), log.bottom());
    return;
  }
  rest = rest.inset(std::max(0.F, (rest.w - size.side - 1.32F * rest.h) / 2), 0);
  Rect side = rest.take_left(std::min(size.side, rest.w * 0.52F), gap);
  sheet = rest.inset(-gap / 2, -gap);
  title = side.take_top(size.title, cramped ? 4 : gap);
  hero = side.take_top(size.hero, cramped ? 4 : gap);
  risk = side.take_top(size.risk, cramped ? margin : 18);
  buttons = side.take_top(2 * size.button + button_gap, margin);
  log = side;
  foot = screen.bottom() - 22;
}

std::optional<Page> run_map_hud(Desk& desk, const MapLayout& layout, const Journal& journal, float shown_hp) {
  draw_title(desk, layout.title);
  draw_hero_plate(desk, layout.hero, shown_hp);
  draw_risk(desk, layout.risk);
  journal.draw_latest(layout.log.inset(4, 0));

  const auto place = [&](int index) {
    if (layout.buttons.h <= button_height) return layout.buttons.column(index, 4, gap);
    return layout.buttons.row(index / 2, 2, button_gap).column(index % 2, 2, gap);
  };
  const Hero& hero = desk.state.hero;
  const bool hurt = hero.hp < as_fighter(desk.config, hero).max_hp;
  if (desk.button(place(0),
                  {desk.say("buttons.rest", {{"count", hero.rations}}), "ration", key::rest,
                   hurt && desk.offers({Act::rest}), false, health_gained(desk, desk.config.tuning.hero.rest_heals)})) {
    desk.choose({Act::rest});
  }
  if (desk.button(place(1),
                  {desk.say("buttons.potion", {{"count", hero.potions}}), "potion", key::potion,
                   desk.offers({Act::drink}), false, health_gained(desk, desk.config.tuning.hero.potion_heals)})) {
    desk.choose({Act::drink});
  }
  const bool pack = desk.button(place(2), {desk.say("pages.pack"), "pack", key::pack});
  const bool bestiary = desk.button(place(3), {desk.say("pages.bestiary"), "book", key::bestiary});
  if (pack || bestiary) return pack ? Page::pack : Page::bestiary;
  return desk.clicked(layout.log) ? std::optional(Page::log) : std::nullopt;
}

Rect site_button_place(const Desk& desk, Rect window, Vec2 hero, float cell) {
  if (!site_action(desk)) return {};
  // It keeps clear of the way out.
  const bool above =
      desk.offers({Act::move, Direction::south}) || hero.y + cell * 0.6F + button_height > window.bottom() + 30;
  Rect place =
      Rect::around(hero + Vec2(0, (above ? -1.F : 1.F) * (cell * 0.6F + button_height / 2)), {180, button_height});
  if (place.y < margin || (above && desk.offers({Act::move, Direction::north}))) {
    // The hero's token stands to the left.
    const float aside = hero.x < window.centre().x ? cell * 0.6F + place.w / 2 : -cell * 0.95F - place.w / 2;
    place = Rect::around(hero + Vec2(aside, 0), place.size());
  }
  place.x = std::clamp(place.x, window.x - 2 * margin, window.right() + 2 * margin - place.w);
  return place;
}

std::optional<Page> run_site_button(Desk& desk, Rect place) {
  const std::optional<SiteAction> action = site_action(desk);
  if (!action) return std::nullopt;
  const int32_t lost = as_fighter(desk.config, desk.state.hero).max_hp - desk.state.hero.hp;
  // A shrine heals only once, and is not to be spent on nothing.
  const bool wasted = action->act == Act::pray && lost == 0;
  const std::string label = desk.say(wasted        ? "buttons.unhurt"
                                     : action->act ? std::string("buttons.").append(name_of(*action->act))
                                                   : "pages.trade",
                                     {{"hp", lost}});
  if (!desk.button(place, {label, action->icon, key::confirm, !wasted, true})) return std::nullopt;
  if (!action->act) return Page::trade;
  desk.choose({*action->act});
  return std::nullopt;
}

}  // namespace clew::delve
