#include "games/delve/view/chart.hpp"

#include "games/delve/rules/exploring.hpp"
#include "games/delve/view/figures.hpp"
#include "games/delve/view/ink.hpp"
#include "games/delve/view/marks.hpp"

namespace clew::delve {
namespace {

constexpr float inking_seconds = 0.6F;
constexpr float chambers_a_second = 5.5F;
/// A maze whose chambers would be smaller scrolls.
constexpr float least_cell = 46;
constexpr float scrolling_cell = 76;
constexpr float most_cell = 120;
constexpr float sheet_border = 34;
/// In chambers.
constexpr float candle_reach = 3.1F;
/// Nothing that is drawn for a chamber lies further from its middle.
constexpr float chamber_reach = 1.3F;
constexpr float bump_seconds = 0.2F;
constexpr float token_radius = 0.3F;

}  // namespace

Chart::Chart(const Desk& desk) : desk_(desk) {
  animate(0);
  animate(inking_seconds);
}

void Chart::animate(float dt) {
  const State& state = desk_.state;
  const Vec2 goal = spot_of(state.at());
  if (std::exchange(level_, state.level) != state.level) {
    inked_ = maze::Grid<float>::like(state.known);
    wet_.clear();
    hero_ = goal;
    stale_ = true;
  }
  for (const Tile tile : inked_.area()) {
    if (state.known[tile] == Known::hidden || inked_[tile] >= 1) continue;
    if (inked_[tile] == 0 && std::ranges::count(wet_, tile) == 0) {
      wet_.push_back(tile);
      discovered_ = true;
    }
    inked_[tile] = std::min(inked_[tile] + dt / inking_seconds, 1.F);
  }
  const float left = glm::distance(hero_, goal);
  if (std::abs(goal.x - hero_.x) > 0.1F) facing_left_ = goal.x < hero_.x;
  const float reach = chambers_a_second * std::max(left, 1.F) * dt;
  hero_ = left <= reach ? goal : glm::mix(hero_, goal, reach / left);
}

bool Chart::hero_has_arrived() const { return hero_ == spot_of(desk_.state.at()); }

void Chart::bump(Direction way) {
  bumped_towards_ = along(to_radians(heading_of(way)));
  bumped_at_ = desk_.time;
}

Vec2 Chart::place_of(Tile chamber) const { return origin_ + spot_of(chamber) * cell_; }

Tile Chart::chamber_at(Vec2 place) const {
  const Pixels spot(glm::round((place - origin_) / cell_));
  return {spot.x * stride + 1, spot.y * stride + 1};
}

void Chart::frame(Rect sheet) {
  border_ = std::min(sheet_border, std::min(sheet.w, sheet.h) / 22);
  window_ = sheet.inset(border_);
  const Vec2 chambers(inked_.width / stride, inked_.height / stride);
  const Vec2 fit = window_.size() / chambers;
  const float fitting = std::min({fit.x, fit.y, most_cell});
  const float cell = fitting < least_cell ? std::clamp(window_.h / 6, least_cell, scrolling_cell) : fitting;
  const Vec2 middle = (chambers - 1.F) / 2.F;
  const Vec2 slack = glm::max(chambers - window_.size() / cell, 0.F) / 2.F;
  const Vec2 origin = window_.centre() - glm::clamp(hero_, middle - slack, middle + slack) * cell;
  stale_ = stale_ || origin != origin_ || cell != cell_;
  origin_ = origin;
  cell_ = cell;
}

void Chart::enter_map_units() const {
  desk_.canvas.clip(window_.inset(-0.7F * border_));
  desk_.canvas.translate(origin_);
  desk_.canvas.scale(cell_);
}

void Chart::draw_wet_chambers() const {
  for (const Tile tile : wet_) ink_chamber(desk_.canvas, labyrinth_of(desk_.config, desk_.state), tile, inked_[tile]);
  for (const Tile tile : wet_) {
    if (inked_[tile] < 1) draw_smoke(desk_, tile, inked_[tile]);
  }
}

Rect Chart::round_wet_chambers() const {
  Vec2 low = place_of(wet_.front());
  Vec2 high = low;
  for (const Tile tile : wet_) {
    low = glm::min(low, place_of(tile));
    high = glm::max(high, place_of(tile));
  }
  return Rect::around((low + high) / 2.F, high - low).inset(-chamber_reach * cell_);
}

bool Chart::refresh_paper(Rect sheet) {
  render::Graphics& graphics = desk_.stage.graphics;
  const bool whole = std::exchange(stale_, false) || paper_.size() != graphics.size();
  if (!std::exchange(discovered_, false) && !whole) return false;
  const Rect screen = desk_.canvas.bounds();
  const Rect part = whole ? screen : round_wet_chambers();
  std::erase_if(wet_, [&](Tile tile) { return inked_[tile] >= 1; });
  paper_.reshape(graphics.size());
  const auto paint = [&] {
    if (!whole) desk_.canvas.owed_clear.reset();
    paint_paper(sheet, part);
  };
  graphics.draw_into(paper_, paint, palette::night, screen.w);
  return true;
}

void Chart::paint_paper(Rect sheet, Rect part) const {
  Canvas& canvas = desk_.canvas;
  canvas.clip(part);
  canvas.picture(desk_.picture("table"), canvas.bounds());
  for (const Rect edge : {Rect(sheet).take_right(3 * margin), Rect(sheet).take_bottom(3 * margin)})
    canvas.blur(edge.inset(gap).shifted({4, 8}), rgb(0, 0.6F), gap, 18);
  canvas.picture(desk_.picture("parchment"), sheet);
  const auto saved = canvas.save();
  enter_map_units();
  const Labyrinth& labyrinth = labyrinth_of(desk_.config, desk_.state);
  const Rect near = window_.inset(-cell_).clipped(part.inset(-chamber_reach * cell_));
  std::vector<Tile> known;
  std::vector<Tile> hidden;
  for (const Tile tile : inked_.area()) {
    if (tile.x % 2 == 0 || tile.y % 2 == 0 || !near.contains(place_of(tile))) continue;
    (desk_.state.known[tile] == Known::hidden ? hidden : known).push_back(tile);
  }
  for (const Tile tile : known) draw_rock(desk_, tile);
  for (const Tile tile : hidden) draw_smoke(desk_, tile);
  for (const Tile tile : known) wash_chamber(canvas, labyrinth, tile, floor_colour(desk_));
  for (const Tile tile : known) draw_clutter(desk_, tile);
  for (const Tile tile : known) {
    if (std::ranges::count(wet_, tile) == 0) ink_chamber(canvas, labyrinth, tile, 1);
  }
}

void Chart::draw_sites() const {
  Canvas& canvas = desk_.canvas;
  const Labyrinth& labyrinth = labyrinth_of(desk_.config, desk_.state);
  std::vector<const Site*> monsters;
  desk_.icon("clew", spot_of(labyrinth.start), 0.42F);
  desk_.icon("stairs", spot_of(labyrinth.exit), 0.6F);
  for (const Site& site : labyrinth.sites) {
    if (!is_on_map(desk_.state, site)) continue;
    const bool spent = is_spent(desk_.config, desk_.state, site);
    if (!site.is_monster()) {
      desk_.icon(name_of(site.kind), spot_of(site.at), 0.58F, faded(palette::white, spent ? 0.28F : 1));
    } else if (!spent) {
      monsters.push_back(&site);
    } else if (site.kind != SiteKind::boss) {
      desk_.icon("skull", spot_of(site.at), 0.4F, faded(palette::white, 0.4F));
    }
  }
  const auto radius_of = [](const Site& site) { return token_radius * (site.kind == SiteKind::boss ? 1.4F : 1); };
  for (const Site* site : monsters) {
    const Vec2 spot = spot_of(site->at);
    canvas.disc(spot + Vec2(0.02F, 0.05F), radius_of(*site) + 0.04F, faded(palette::ink, 0.35F));
    canvas.disc(spot, radius_of(*site) + 0.03F, palette::night);
    canvas.disc(spot, radius_of(*site), site->kind == SiteKind::boss ? palette::thread : palette::of(site->modifier));
    canvas.disc(spot, radius_of(*site) - 0.05F, shaded(palette::paper, 0.8F));
  }
  const auto look_of = [&](const Site* site) { return desk_.config.species[site->species].look; };
  std::ranges::stable_sort(monsters, {}, look_of);
  for (const Site* site : monsters) {
    const float nod = std::sin(desk_.time * 2 + static_cast<float>(site->at.x * 3 + site->at.y));
    canvas.icon(desk_.picture("heads", name_of(look_of(site))), spot_of(site->at) - Vec2(0, 0.04F),
                radius_of(*site) * 2.45F, palette::white, 0.06F * nod);
  }
  for (const Site* site : monsters) {
    const std::string label =
        site->kind == SiteKind::boss ? desk_.say("map.boss") : desk_.word("modifiers", site->modifier);
    const render::TextStyle style = plain(14 / cell_, palette::of(site->modifier), Align::centre);
    const Rect tag = Rect::around(spot_of(site->at) + Vec2(0, radius_of(*site) + 0.04F),
                                  {canvas.text_width(label, style) + 10 / cell_, 18 / cell_});
    canvas.fill(tag, palette::night, 5 / cell_);
    canvas.text(label, tag.centre(), style);
  }
}

void Chart::draw_hero_token(const State* ghost) const {
  Canvas& canvas = desk_.canvas;
  if (ghost != nullptr && ghost->level == level_) {
    const auto saved = canvas.save();
    canvas.fade(0.4F);
    draw_hero_head(desk_, spot_of(ghost->at()), 0.5F);
  }
  // It stands aside for what the chamber holds.
  const float nearness = 1 - saturate(glm::distance(hero_, spot_of(desk_.state.at())));
  const bool shares = site_at(desk_.config, desk_.state, desk_.state.at()) != nullptr;
  const float bump = arch(progress(desk_.time - bumped_at_, 0, bump_seconds));
  const Vec2 foot = hero_ + bumped_towards_ * (0.16F * bump) + (shares ? Vec2(-0.5F, -0.1F) * nearness : Vec2(0));
  const Vec2 centre = foot - Vec2(0, 0.2F * arch(nearness) + 0.015F * std::sin(desk_.time * 3));
  canvas.disc(foot + Vec2(0.02F, 0.06F), token_radius + 0.02F, faded(palette::ink, 0.4F));
  canvas.disc(centre, token_radius + 0.03F, palette::night);
  canvas.disc(centre, token_radius, palette::gold);
  canvas.disc(centre, token_radius - 0.045F, rgb(0x3f7472));
  draw_hero_head(desk_, centre - Vec2(0, 0.05F), 0.5F, facing_left_);
  desk_.icon("candle", centre + Vec2(facing_left_ ? -0.3F : 0.3F, 0.06F), 0.42F + 0.015F * wobble(desk_.time * 7));
}

void Chart::draw(Rect sheet, const State* ghost) {
  Canvas& canvas = desk_.canvas;
  render::Graphics& graphics = desk_.stage.graphics;
  const Rect screen = canvas.bounds();
  frame(sheet);
  const bool repainted = refresh_paper(sheet);
  const bool moved = std::exchange(lit_from_, hero_) != hero_;
  lit_paper_.draw(graphics, repainted || moved, [&] {
    const Vec2 flame = (hero_place() - screen.at(0, 0)) / screen.size();
    const float reach = std::max(cell_, 70.F) * candle_reach;
    canvas.blend(render::Blend::replace);
    canvas.shade("games/delve/candle.glsl",
                 {{Vec4(flame.x, 1 - flame.y, screen.size() / reach), Vec4(graphics.brightness)}});
    canvas.picture(paper_.picture(), screen);
  });
  const auto saved = canvas.save();
  enter_map_units();
  draw_wet_chambers();
  draw_watchers(desk_);
  {
    const auto adding = canvas.save();
    canvas.blend(render::Blend::add);
    canvas.icon(graphics.art.picture("sprites#glow"), hero_, 2.6F,
                faded(palette::gold, 0.2F + 0.07F * wobble(desk_.time * 5)));
  }
  std::vector<Vec2> thread;
  thread.reserve(desk_.state.thread.size() + 1);
  for (const Tile tile : desk_.state.thread) thread.push_back(spot_of(tile));
  // The hero is either still on the way to the thread's end, or winding it up.
  const bool advancing = thread.size() > 1 && glm::distance(thread[thread.size() - 2], hero_) <= 1;
  if (advancing) thread.pop_back();
  if (glm::distance(thread.back(), hero_) > 0.05F) thread.push_back(hero_);
  lay_thread(canvas, thread);
  draw_sites();
  draw_hero_token(ghost);
}

}  // namespace clew::delve
