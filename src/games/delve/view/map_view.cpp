#include "games/delve/view/map_view.hpp"

#include "games/delve/rules/exploring.hpp"
#include "games/delve/rules/rules.hpp"
#include "games/delve/view/figures.hpp"
#include "games/delve/view/map_ink.hpp"
#include "games/delve/view/map_looks.hpp"
#include "games/delve/view/map_marks.hpp"
#include "sim/game_of.hpp"

namespace clew::delve {
namespace {

constexpr float inking_seconds = 0.6F;
constexpr float chambers_a_second = 5.5F;
/// A maze whose chambers would be smaller scrolls.
constexpr float least_cell = 46;
constexpr float scrolling_cell = 76;
constexpr float most_cell = 120;
constexpr float sheet_border = 34;
/// Nothing that is drawn for a chamber lies further from its middle.
constexpr float chamber_reach = 1.3F;
constexpr float head_size = 0.44F;
constexpr float label_reach = 0.8F;

}  // namespace

MapView::MapView(const Context& context) : context_(context) {
  animate(0);
  animate(inking_seconds);
}

void MapView::animate(float dt) {
  const State& state = context_.state;
  const Vec2 goal = spot_of(state.at());
  if (std::exchange(level_, state.level) != state.level) {
    inked_ = maze::Grid<float>::like(state.known);
    wet_.clear();
    hero_ = goal;
    stale_ = 1;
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

bool MapView::hero_has_arrived() const { return hero_ == spot_of(context_.state.at()); }

void MapView::bump(Direction way) {
  bumped_towards_ = along(to_radians(heading_of(way)));
  bumped_at_ = context_.time;
}

Vec2 MapView::place_of(Tile chamber) const { return origin_ + spot_of(chamber) * cell_; }

Tile MapView::chamber_at(Vec2 place) const {
  const Pixels spot(glm::round((place - origin_) / cell_));
  return {spot.x * stride + 1, spot.y * stride + 1};
}

void MapView::frame(Rect sheet) {
  border_ = std::min(sheet_border, std::min(sheet.w, sheet.h) / 22);
  window_ = sheet.inset(border_);
  const Vec2 chambers(inked_.width / stride, inked_.height / stride);
  const Vec2 fit = window_.size() / chambers;
  const float fitting = std::min({fit.x, fit.y, most_cell});
  const float cell = fitting < least_cell ? std::clamp(window_.h / 6, least_cell, scrolling_cell) : fitting;
  const Vec2 middle = (chambers - 1.F) / 2.F;
  const Vec2 slack = glm::max(chambers - window_.size() / cell, 0.F) / 2.F;
  const Vec2 origin = window_.centre() - glm::clamp(hero_, middle - slack, middle + slack) * cell;
  if (origin != origin_ || cell != cell_) stale_ = 1;
  origin_ = origin;
  cell_ = cell;
}

void MapView::enter_map_units() const {
  context_.canvas.clip(window_.inset(-0.7F * border_));
  context_.canvas.translate(origin_);
  context_.canvas.scale(cell_);
}

void MapView::draw_wet_chambers() const {
  for (const Tile tile : wet_)
    ink_chamber(context_.canvas, labyrinth_of(context_.config, context_.state), tile, inked_[tile]);
  for (const Tile tile : wet_) {
    if (inked_[tile] < 1) draw_smoke(context_, tile, inked_[tile]);
  }
}

void MapView::draw_frontier() const {
  const Labyrinth& labyrinth = labyrinth_of(context_.config, context_.state);
  const maze::Grid<Known>& known = context_.state.known;
  for (const Tile tile : known.area()) {
    if (!labyrinth.is_chamber(tile) || known[tile] != Known::hidden) continue;
    const auto leads_here = [&](Direction way) {
      return labyrinth.leads(tile, way) && known[step(tile, way, stride)] != Known::hidden;
    };
    if (std::ranges::any_of(maze::directions, leads_here)) draw_smoke(context_, tile);
  }
}

void MapView::draw_under_hero(const Drawing& drawing, Tile chamber, render::Inputs inputs) const {
  const auto saved = context_.canvas.save();
  context_.canvas.fade(saturate(2 * glm::distance(spot_of(chamber), hero_) - 1));
  context_.draw(drawing, spot_of(chamber), inputs);
}

Rect MapView::round_wet_chambers() const {
  Vec2 low = place_of(wet_.front());
  Vec2 high = low;
  for (const Tile tile : wet_) {
    low = glm::min(low, place_of(tile));
    high = glm::max(high, place_of(tile));
  }
  return Rect::around((low + high) / 2.F, high - low).inset(-chamber_reach * cell_);
}

bool MapView::get_ready(Rect sheet) {
  frame(sheet);
  if (!paint_stale(sheet, 0.5F)) return false;
  lit_paper_ = {};
  return true;
}

bool MapView::paint_stale(Rect sheet, float most) {
  const Pixels size(glm::round(context_.canvas.size_in_pixels()));
  if (paper_.size() != size) stale_ = 1;
  if (stale_ == 0) return false;
  if (stale_ == 1) {
    paper_.reshape(size);
    discovered_ = false;
    std::erase_if(wet_, [&](Tile tile) { return inked_[tile] >= 1; });
  }
  const Rect screen = context_.canvas.bounds();
  const float share = std::min(stale_, most);
  repaint(sheet, Rect(screen).take_bottom(stale_ * screen.h).take_top(share * screen.h));
  stale_ -= share;
  return true;
}

bool MapView::paint_discovered(Rect sheet) {
  if (!std::exchange(discovered_, false)) return false;
  const Rect part = round_wet_chambers();
  std::erase_if(wet_, [&](Tile tile) { return inked_[tile] >= 1; });
  repaint(sheet, part);
  return true;
}

void MapView::repaint(Rect sheet, Rect part) {
  const auto paint = [&] {
    context_.canvas.owed_clear = {};
    paint_paper(sheet, part);
  };
  context_.stage.graphics.draw_into(paper_, paint, palette->night, context_.canvas.bounds().w);
}

void MapView::paint_paper(Rect sheet, Rect part) const {
  Canvas& canvas = context_.canvas;
  canvas.clip(part);
  canvas.blend(render::Blend::replace);
  canvas.picture(context_.picture("table"), canvas.bounds());
  canvas.blend(render::Blend::over);
  for (const Rect edge : {Rect(sheet).take_right(3 * margin), Rect(sheet).take_bottom(3 * margin)})
    context_.draw(map_looks->sheet_shadow, edge);
  canvas.picture(context_.picture("parchment"), sheet);
  const auto saved = canvas.save();
  enter_map_units();
  const Labyrinth& labyrinth = labyrinth_of(context_.config, context_.state);
  const Rect near = window_.inset(-cell_).clipped(part.inset(-chamber_reach * cell_));
  std::vector<Tile> known;
  std::vector<Tile> hidden;
  for (const Tile tile : inked_.area()) {
    if (tile.x % 2 == 0 || tile.y % 2 == 0 || !near.contains(place_of(tile))) continue;
    (context_.state.known[tile] == Known::hidden ? hidden : known).push_back(tile);
  }
  for (const Tile tile : hidden) draw_wash(context_, tile);
  for (const Tile tile : hidden) draw_doodle(context_, tile);
  for (const Tile tile : known) draw_rock(context_, tile);
  for (const Tile tile : known) wash_chamber(canvas, labyrinth, tile, floor_colour(context_));
  for (const Tile tile : known) draw_clutter(context_, tile);
  for (const Tile tile : known) {
    if (std::ranges::count(wet_, tile) == 0) ink_chamber(canvas, labyrinth, tile, 1);
  }
}

void MapView::draw_sites() const {
  Canvas& canvas = context_.canvas;
  const Labyrinth& labyrinth = labyrinth_of(context_.config, context_.state);
  std::vector<const Site*> monsters;
  draw_under_hero(map_looks->entrance, labyrinth.start);
  draw_under_hero(map_looks->stairs, labyrinth.exit);
  for (const Site& site : labyrinth.sites) {
    if (!is_on_map(context_.state, site)) continue;
    const bool spent = is_spent(context_.config, context_.state, site);
    if (!site.is_monster()) {
      const render::Picture icon = site.kind == SiteKind::event ? context_.picture("notebook", name_of(site.incident))
                                                                : context_.picture("icons", name_of(site.kind));
      draw_under_hero(map_looks->site, site.at, {{"icon", icon}, {"spent", spent}});
    } else if (!spent) {
      monsters.push_back(&site);
    } else if (site.kind != SiteKind::boss) {
      draw_under_hero(map_looks->slain, site.at);
    }
  }
  const auto size_of = [](const Site* site) {
    return site->kind == SiteKind::boss ? map_looks->boss_size : map_looks->monster_size;
  };
  for (const Site* site : monsters) {
    draw_under_hero(map_looks->monster_token, site->at,
                    {{"size", size_of(site)},
                     {"colour", site->kind == SiteKind::boss ? palette->thread : colour_of(site->modifier)}});
  }
  const auto look_of = [&](const Site* site) { return context_.config.species[site->species].look; };
  std::ranges::stable_sort(monsters, {}, look_of);
  for (const Site* site : monsters) {
    draw_under_hero(map_looks->monster_head, site->at,
                    {{"head", context_.picture("heads", name_of(look_of(site)))},
                     {"size", size_of(site)},
                     {"time", context_.time + static_cast<float>(site->at.x + 2 * site->at.y)}});
  }
  for (const Site* site : monsters) {
    // A label hangs into the chamber below.
    if (glm::distance(spot_of(site->at) + Vec2(0, 0.5F), hero_) < label_reach) continue;
    const std::string label =
        site->kind == SiteKind::boss ? context_.say("map.boss") : context_.word("modifiers", site->modifier);
    const auto saved = canvas.save();
    canvas.translate(spot_of(site->at) + Vec2(0, size_of(site) / 2 + 0.04F));
    canvas.scale(1 / cell_);
    context_.draw(map_looks->label, Rect{},
                  {{"label", label},
                   {"colour", colour_of(site->modifier)},
                   {"used", map_looks->label.text_width(canvas, {{"label", label}})}});
  }
}

void MapView::draw_hero_token(std::span<const sim::Game* const> ghosts) const {
  Canvas& canvas = context_.canvas;
  for (const sim::Game* raced : ghosts) {
    const State* ghost = raced != nullptr ? &sim::Playing<Rules>::of(*raced).state() : nullptr;
    if (ghost == nullptr || ghost->level != level_) continue;
    const auto saved = canvas.save();
    canvas.fade(0.4F);
    draw_hero_head(context_, context_.ghosts_look, spot_of(ghost->at()), head_size);
  }
  const float nearness = 1 - saturate(glm::distance(hero_, spot_of(context_.state.at())));
  const Vec2 foot = hero_ + bumped_towards_ * map_looks->bump(context_.time - bumped_at_);
  const float hop = map_looks->hop({{"nearness", nearness}, {"time", context_.time}});
  const Vec2 centre = foot - Vec2(0, hop);
  context_.draw(map_looks->hero_token, centre, {{"hop", hop}, {"colour", token_colour(context_.look)}});
  draw_hero_head(context_, context_.look, centre - Vec2(0, 0.05F), head_size, facing_left_);
}

void MapView::draw(Rect sheet, std::span<const sim::Game* const> ghosts) {
  Canvas& canvas = context_.canvas;
  render::Graphics& graphics = context_.stage.graphics;
  const Rect screen = canvas.bounds();
  frame(sheet);
  const bool renewed = paint_stale(sheet, 1);
  const bool repainted = paint_discovered(sheet) || renewed;
  const bool moved = std::exchange(lit_from_, hero_) != hero_;
  const float light = map_looks->candle_reach(candle_left(context_));
  const bool dimmed = std::exchange(lit_as_far_as_, light) != light;
  lit_paper_.draw(graphics, repainted || moved || dimmed, [&] {
    const Vec2 flame = (hero_place() - screen.at(0, 0)) / screen.size();
    const float reach = std::max(cell_, 70.F) * light;
    canvas.blend(render::Blend::replace);
    canvas.shade("games/delve/candle.glsl",
                 {{Vec4(flame.x, 1 - flame.y, screen.size() / reach), Vec4(graphics.brightness)}});
    canvas.picture(paper_.picture(), screen);
  });
  const auto saved = canvas.save();
  enter_map_units();
  draw_wet_chambers();
  draw_frontier();
  draw_watchers(context_);
  if (candle_left(context_) > 0) context_.draw(map_looks->candle_glow, hero_, {{"time", context_.time}});
  std::vector<Vec2> thread;
  thread.reserve(context_.state.thread.size() + 1);
  for (const Tile tile : context_.state.thread) thread.push_back(spot_of(tile));
  // The hero is either still on the way to the thread's end, or winding it up.
  const bool advancing = thread.size() > 1 && glm::distance(thread[thread.size() - 2], hero_) <= 1;
  if (advancing) thread.pop_back();
  if (glm::distance(thread.back(), hero_) > 0.05F) thread.push_back(hero_);
  lay_thread(canvas, thread);
  draw_sites();
  draw_hero_token(ghosts);
}

}  // namespace clew::delve
