#include "games/guard/view/hud.hpp"

#include "games/guard/rules/needs.hpp"
#include "games/guard/rules/refusal.hpp"
#include "games/guard/rules/scoring.hpp"
#include "games/guard/rules/sisters/lures.hpp"
#include "games/guard/view/siege/looks.hpp"
#include "games/guard/view/sisters/looks.hpp"
#include "stage/hud/banner.hpp"
#include "ui/widgets.hpp"

namespace clew::guard {
namespace {

struct HudLooks {
  stage::Panel hers, his, map, sundial, gifts;
  stage::BannerLook banner;
  render::Drawing refusal, need, portion, eaten, ready, filling;
  render::Each<Need, Colour> need_colours;
  Vec2 rows_inset{}, portions{};
  float need_height = 0, map_block = 0, largest_map = 0, upright_map = 0;
  CLEW_FIELDS(hers, his, map, sundial, gifts, banner, refusal, need, portion, eaten, ready, filling, need_colours,
              rows_inset, portions, need_height, map_block, largest_map, upright_map)
};

const render::Looks<HudLooks> hud_looks{"games/guard/looks/hud.toml"};

constexpr Ticks dusk_counted_from = seconds(30);
constexpr std::array<std::string_view, story_days> news{"plain", "fast",     "strong",  "traps",
                                                        "hider", "explorer", "everyone"};

float portions_of(const Sight& sight, Need need) {
  return share(sight.day().needs[index_of(need)], portion_ticks(sight.config.tuning.needs, need));
}

bool is_on_card(const Sight& sight, bool hers, Need need) {
  return is_felt(sight.config.mode, need) && hers == (need == Need::her_food || need == Need::her_water);
}

/// Where the sisters share a screen, Ariadne's card is in the half of Phaedra, who feeds her, and the day in the other.
bool shows_ariadne(const stage::Stage& stage, const Sight& sight) {
  return !stage.shares_screen || sight.is_phaedras();
}
bool shows_day(const stage::Stage& stage, const Sight& sight) { return !stage.shares_screen || !sight.is_phaedras(); }
bool shows_gifts(const stage::Stage& stage, const Sight& sight) {
  return shows_day(stage, sight) && sight.state.siege && !sight.state.siege->gifts.empty();
}

/// What the banner says of the day.
std::string news_of(const Sight& sight) {
  if (!sight.state.siege) return "guard.news." + std::string(news[std::min(sight.state.level, story_days) - 1]);
  const siege::Leader leader = std::ranges::max(sight.state.siege->processions, {}, &siege::Procession::leader).leader;
  return siege::is_famous(leader) ? "guard.notebook." + std::string(name_of(leader)) + ".name" : "guard.news.siege";
}

}  // namespace

Rect minimap_frame(const stage::HudLayout& hud) { return hud.place_of(hud_looks->map).rect; }

Hud::Hud(stage::Stage& stage, const Sight& sight) : stage_(stage), score_(static_cast<float>(score_of(sight.state))) {
  for (const Need need : every<Need>) portions_[index_of(need)] = portions_of(sight, need);
}

void Hud::animate(const Sight& sight, float dt) {
  time_ += dt;
  score_ = approach(score_, static_cast<float>(score_of(sight.state)), 9, dt);
  for (const Need need : every<Need>) {
    float& shown = portions_[index_of(need)];
    shown = std::min(shown + 3 * dt, portions_of(sight, need));
  }
}

std::string Hud::in_seconds(Ticks left) const {
  return stage_.text("guard.hud.seconds", {{"count", seconds_shown(left)}});
}

void Hud::arrange(const Sight& sight) const {
  const auto card = [&](bool hers) {
    const auto rows = std::ranges::count_if(every<Need>, [&](Need need) { return is_on_card(sight, hers, need); });
    const stage::Panel& panel = hers ? hud_looks->hers : hud_looks->his;
    return stage::HudLayout::Request(panel, panel.size + Vec2(0, hud_looks->need_height * static_cast<float>(rows)));
  };
  const bool upright = stage_.hud.is_upright();
  const float for_blocks = hud_looks->map_block * static_cast<float>(map_span(sight.maze()));
  const float map =
      upright ? hud_looks->upright_map : std::max(hud_looks->map.size.x, std::min(for_blocks, hud_looks->largest_map));
  const Vec2 dial((upright ? hud_looks->hers : hud_looks->sundial).size.x, hud_looks->sundial.size.y);
  std::vector<stage::HudLayout::Request> panels;
  if (shows_ariadne(stage_, sight)) panels.push_back(card(true));
  panels.insert(panels.end(), {{hud_looks->map, Vec2(map)}, card(false)});
  if (shows_day(stage_, sight)) panels.emplace_back(hud_looks->sundial, dial);
  if (shows_gifts(stage_, sight)) panels.emplace_back(hud_looks->gifts);
  stage_.hud.arrange(panels);
}

void Hud::draw_refusal(Rect row, const Sight& sight) const {
  const Ticks left = refusal_ticks(sight.day());
  const bool running = count_kneeling(sight.day()) > 0;
  hud_looks->refusal.draw(stage_.ui.canvas(), stage_.graphics.art, row,
                          {{"beat", running ? std::abs(std::sin(time_ * 6)) : 0},
                           {"label", stage_.text("guard.hud.patience")},
                           {"seconds", in_seconds(left)},
                           {"full", share(left, sight.config.tuning.day.refusal_ticks)},
                           {"colour", running ? palette->danger : palette->blush}});
}

void Hud::draw_need(Rect row, const Sight& sight, Need need) const {
  render::Canvas& canvas = stage_.ui.canvas();
  render::Art& art = stage_.graphics.art;
  const float portions = portions_[index_of(need)];
  const int32_t left = portions_left(sight.config.tuning.needs, sight.day(), need);
  hud_looks->need.draw(canvas, art, row,
                       {{"label", stage_.text("guard.hud.needs." + std::string(name_of(need)))},
                        {"seconds", in_seconds(sight.day().needs[index_of(need)])},
                        {"full", portions - std::ceil(portions) + (portions > 0 ? 1.F : 0.F)},
                        {"colour", left <= 1 ? palette->danger : hud_looks->need_colours[need]}});
  const Rect shelf{row.x, row.y, hud_looks->portions.x, hud_looks->portions.y};
  const render::Picture picture = icon(art, icon_of(need));
  for (int index = 0; index < full_portions; ++index) {
    const float filling =
        index == left - 1 ? progress(portions, static_cast<float>(index), portions_of(sight, need)) : 1;
    (index < left ? hud_looks->portion : hud_looks->eaten)
        .draw(canvas, art, shelf.column(index, full_portions, 0),
              {{"icon", picture}, {"filling", filling}, {"last", left == 1 ? time_ : 0}});
  }
}

void Hud::draw_deed(Rect slot, std::string_view name, float full) const {
  (full >= 1 ? hud_looks->ready : hud_looks->filling)
      .draw(stage_.ui.canvas(), stage_.graphics.art, slot,
            {{"icon", icon(stage_.graphics.art, name)}, {"full", full}, {"room", slot.w}});
}

void Hud::draw_phaedras_deeds(Rect row, const Sight& sight) const {
  const sisters::Phaedra& her = sight.state.sisters->phaedra;
  const SistersTuning& tuning = *sight.config.tuning.sisters;
  for (const auto& [name, count] :
       {std::pair("smitten", sisters::count_train(sight.day())), std::pair("grapes", her.carried)}) {
    sisters_looks->counter.draw(
        stage_.ui.canvas(), stage_.graphics.art, row.take_right(sisters_looks->count_width),
        {{"icon", icon(stage_.graphics.art, name)}, {"count", stage_.text.number(count)}, {"any", count > 0}});
  }
  draw_deed(row.column(0, 3, 0), "call", 1 - share(her.call_wait, tuning.call_every_ticks));
  draw_deed(row.column(1, 3, 0), "skip", 1 - share(her.skip_wait, tuning.skip_every_ticks));
  draw_deed(row.column(2, 3, 0), "veil", her.veiled ? 0 : 1);
}

void Hud::draw_deeds(Rect row, const Sight& sight) const {
  const Minotaur& him = sight.day().minotaur;
  const Tuning& tuning = sight.config.tuning;
  const int32_t breaths = tuning.minotaur.breaths;
  const auto show = [&](int32_t slot, std::string_view name, float full) {
    draw_deed(row.column(slot, breaths + 2, 1), name, full);
  };
  for (int32_t breath = 0; breath < breaths; ++breath)
    show(breath, "breath", share(him.breath, tuning.minotaur.breath_ticks) - static_cast<float>(breath));
  show(breaths, "button_alt", 1 - share(him.dash_wait, tuning.minotaur.dash_every_ticks));
  if (sight.config.has_traps(sight.state.level))
    show(breaths + 1, "button_use", 1 - share(him.dig_wait, tuning.traps.dig_every_ticks));
}

void Hud::draw_card(const Sight& sight, bool hers) const {
  const stage::Panel& panel = hers ? hud_looks->hers : hud_looks->his;
  const stage::HudPlace& place = stage_.hud.place_of(panel);
  const auto inside =
      stage_.hud.enter(panel, {{"face", icon(stage_.graphics.art, hers ? "ariadne" : face_of(sight.seat))},
                               {"height", place.rect.h / place.zoom}});
  const Vec2 inset = hud_looks->rows_inset;
  Rect rows = inside.box.inset(0, inset.y);
  rows.take_left(inset.x);
  rows.take_right(ui::gap);
  const Rect first = rows.take_top(panel.size.y - 2 * inset.y);
  if (!hers && sight.is_phaedras()) return draw_phaedras_deeds(first, sight);
  hers ? draw_refusal(first, sight) : draw_deeds(first, sight);
  for (const Need need : every<Need>) {
    if (is_on_card(sight, hers, need)) draw_need(rows.take_top(hud_looks->need_height), sight, need);
  }
}

void Hud::draw_sundial(const Sight& sight) const {
  const stage::HudPlace& place = stage_.hud.place_of(hud_looks->sundial);
  const float width = place.rect.w / place.zoom;
  const Ticks left = sight.left_today();
  stage_.hud.draw(
      hud_looks->sundial,
      {{"day", stage_.text(sight.config.trial ? "guard.hud.today" : "guard.hud.day", {{"day", sight.state.level}})},
       {"score", stage_.under_board ? "" : stage_.text.number(std::lround(score_))},
       {"counting", left > 0 && left <= dusk_counted_from},
       {"seconds", in_seconds(left)},
       {"label", stage_.under_board ? "" : stage_.text("guard.hud.score")},
       {"width", width},
       {"hour", sight.hour()},
       {"across", width * sight.hour()},
       {"time", time_}});
}

void Hud::draw_gifts(const siege::Siege& siege) const {
  const auto inside = stage_.hud.enter(hud_looks->gifts);
  Rect shelf = inside.box.inset(ui::gap / 2, 2);
  const float side = std::min(shelf.h, shelf.w / static_cast<float>(siege.gifts.size()));
  for (const siege::Gift gift : siege.gifts)
    stage_.ui.canvas().icon(portrait(stage_.graphics.art, name_of(gift)), shelf.take_left(side).centre(), side);
}

void Hud::draw_banner(const Sight& sight) const {
  const float age = share(sight.day().clock, ticks_per_second);
  if (age >= hud_looks->banner.seconds || sight.config.trial) return;
  const int32_t day = sight.state.level;
  stage::draw_banner(
      stage_, hud_looks->banner,
      {.title = stage_.text("guard.hud.day", {{"day", day}}),
       .note = stage_.text(news_of(sight), {{"count", sight.state.siege ? sight.state.siege->processions.size() : 0}})},
      age);
}

void Hud::draw(const Sight& sight) {
  arrange(sight);
  minimap_.draw(stage_.graphics, minimap_frame(stage_.hud), sight, time_);
  if (shows_ariadne(stage_, sight)) draw_card(sight, true);
  draw_card(sight, false);
  if (shows_day(stage_, sight)) draw_sundial(sight);
  if (shows_gifts(stage_, sight)) draw_gifts(*sight.state.siege);
}

}  // namespace clew::guard
