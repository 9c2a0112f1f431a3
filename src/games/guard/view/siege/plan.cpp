#include "games/guard/view/siege/plan.hpp"

#include "games/guard/rules/siege/processions.hpp"
#include "games/guard/rules/siege/works.hpp"
#include "games/guard/view/minimap.hpp"
#include "games/guard/view/siege/looks.hpp"
#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::guard {
namespace {

/// The shares of the panel's height.
constexpr float heading_share = 0.15F;
constexpr float parties_share = 0.38F;
constexpr float button_share = 0.12F;
constexpr Vec2 least_panel{270, 330};
constexpr Vec2 largest_panel{460, 520};

int32_t count_from(const siege::Siege& siege, int32_t gate) {
  int32_t count = 0;
  for (const siege::Procession& it : siege.processions) count += it.gate == gate ? it.size : 0;
  return count;
}

void draw_routes(render::Canvas& canvas, const siege::Siege& siege) {
  std::array<std::array<int32_t, routes_per_gate>, gate_count> walkers{};
  for (const siege::Procession& it : siege.processions) walkers[it.gate][siege::door_of(siege.maze, it)] += it.size;
  for (int32_t gate = 0; gate < gate_count; ++gate) {
    for (int32_t door = 0; door < routes_per_gate; ++door) {
      if (walkers[gate][door] == 0) continue;
      std::vector<Vec2> points;
      for (const Tile tile : siege.maze.routes[gate][door]) {
        points.push_back(place_of(tile));
        if (siege.maze.in_court(tile)) break;
      }
      canvas.stroke(points, palette->danger, siege_looks->route_width(static_cast<float>(walkers[gate][door])));
    }
  }
}

}  // namespace

Plan::Layout Plan::lay_out(Rect screen) const {
  Rect room = screen.inset(ui::gap);
  const bool upright = room.h > room.w;
  const float side =
      upright ? std::min(room.w, room.h - least_panel.y) : std::min(room.h, room.w - least_panel.x - ui::gap);
  const Vec2 panel = upright ? Vec2(side, std::min(largest_panel.y, room.h - side))
                             : glm::min(largest_panel, room.size() - Vec2(side + ui::gap, 0));
  room = Rect::around(room.centre(), upright ? Vec2(room.w, side + panel.y) : Vec2(side + ui::gap + panel.x, room.h));
  Layout layout;
  layout.map = Rect::around((upright ? room.take_top(side) : room.take_left(side, ui::gap)).centre(), Vec2(side));
  room = Rect::around(room.centre(), panel);
  layout.heading = room.take_top(panel.y * heading_share);
  layout.parties = room.take_top(panel.y * parties_share, ui::gap);
  layout.sleep = room.take_bottom(panel.y * button_share, ui::gap / 2);
  layout.work = room.take_bottom(panel.y * button_share);
  layout.caption = room;
  return layout;
}

Tile Plan::cursor(const Sight& sight) const {
  const Labyrinth& maze = sight.maze();
  return cursor_.value_or(maze.drawn ? maze.start() : step(maze.doors[index_of(Direction::south)], Direction::south));
}

void Plan::work(const Sight& sight) {
  const SiegeTuning& tuning = *sight.config.tuning.siege;
  if (siege::hitch_at(tuning, *sight.state.siege, cursor(sight))) return stage_.mixer.play("wheeze");
  choice_ = siege::choice_for(tuning, *sight.state.siege, cursor(sight));
}

void Plan::take_input(const Sight& sight) {
  ui::Ui& ui = stage_.ui;
  if (!ui.enabled || choice_ != sim::no_choice) return;
  const ui::Ui::Zoomed zoomed = ui.zoom();
  const Layout layout = lay_out(zoomed.screen);
  const auto move_to = [&](Tile tile) {
    if (sight.maze().walls.area().grown(-1).contains(tile)) cursor_ = tile;
  };
  using enum ui::Command;
  constexpr std::array commands{up, right, down, left};
  for (const Direction way : maze::directions) {
    if (ui.take(commands[index_of(way)])) move_to(step(cursor(sight), way));
  }
  const ui::Pointer& pointer = ui.devices().pointer();
  const bool touching = ui.devices().last_used() == ui::Device::touch;
  if (layout.map.contains(ui.pointer()) && (pointer.down || pointer.released || pointer.moved_by != Vec2(0)))
    move_to(block_under(layout.map, sight.maze(), ui.pointer()));
  const auto clicks = [&](Rect box) { return pointer.released && box.contains(ui.pointer()); };
  // A finger is wider than a block, so on the map it only aims.
  if (ui.take(confirm) || clicks(layout.work) || (clicks(layout.map) && !touching)) work(sight);
  if (clicks(layout.sleep) || (ui.action_pressed && ui.action_pressed("use"))) choice_ = siege::sleep_choice;
}

void Plan::draw_map(const Sight& sight, Rect frame) const {
  render::Canvas& canvas = stage_.ui.canvas();
  render::Art& art = stage_.graphics.art;
  const siege::Siege& siege = *sight.state.siege;
  const auto saved = canvas.save();
  draw_maze(canvas, art, frame, siege.maze);
  const auto put = [&](const render::Drawing& look, Tile tile, render::Inputs inputs = {}) {
    look.draw(canvas, art, place_of(tile), 0, inputs);
  };
  draw_routes(canvas, siege);
  put(siege_looks->pagoda, siege.maze.centre());
  for (const Landmark& it : siege.maze.landmarks)
    put(siege_looks->statue, it.tile, {{"icon", icon(art, name_of(it.emblem))}});
  for (const Tile pit : siege.pits) put(siege_looks->pit, pit);
  for (const Tile vine : siege.vines) put(siege_looks->vine, vine);
  for (const Tile tile : siege.tonight) put(siege_looks->worked, tile);
  for (int32_t gate = 0; gate < gate_count; ++gate) {
    if (count_from(siege, gate) > 0) put(siege_looks->gate, siege.maze.gates[gate]);
  }
  put(siege_looks->cursor, cursor(sight), {{"time", stage_.ui.time()}});
}

void Plan::draw_parties(const Sight& sight, Rect box) const {
  const siege::Siege& siege = *sight.state.siege;
  render::Art& art = stage_.graphics.art;
  const float height = box.h / gate_count;
  for (int32_t gate = 0; gate < gate_count; ++gate) {
    const Rect row = box.take_top(height).inset(0, 2);
    const int32_t count = count_from(siege, gate);
    siege_looks->gate_row.draw(stage_.ui.canvas(), art, row,
                               {{"name", stage_.text("guard.plan.gates." + std::to_string(gate))},
                                {"count", stage_.text.number(count)},
                                {"open", count > 0}});
    std::vector<siege::Leader> leaders;
    for (const siege::Leader leader : every<siege::Leader>) {
      const auto leads_here = [&](const siege::Procession& it) { return it.gate == gate && it.leader == leader; };
      if (std::ranges::any_of(siege.processions, leads_here)) leaders.push_back(leader);
    }
    Rect shelf = row;
    shelf.take_left(siege_looks->gate_words);
    const float side = std::min(row.h, shelf.w / static_cast<float>(std::max<size_t>(leaders.size(), 1)));
    for (const siege::Leader leader : leaders)
      stage_.ui.canvas().icon(portrait(art, name_of(leader)), shelf.take_left(side).centre(), side);
  }
}

void Plan::draw_job(const Sight& sight, const Layout& layout, bool live) const {
  ui::Ui& ui = stage_.ui;
  const siege::Siege& siege = *sight.state.siege;
  const std::optional<siege::Job> job = siege::job_at(siege, cursor(sight));
  const std::optional<siege::Hitch> hitch = siege::hitch_at(*sight.config.tuning.siege, siege, cursor(sight));
  const std::string key = "guard.plan." + std::string(job ? name_of(*job) : "none");
  const std::string about = hitch ? "guard.plan.hitches." + std::string(name_of(*hitch)) : key + ".about";
  const float size = siege_looks->words_size(layout.caption.h);
  ui::paragraph(ui, stage_.text(about), layout.caption, {size, hitch ? palette->blush : palette->limestone});
  if (!live) return;
  const auto button = [&](Rect box, const std::string& control, const std::string& label, bool ready) {
    const auto saved = ui.canvas().save();
    ui.canvas().fade(ready ? 1 : siege_looks->greyed);
    ui::row_ground(ui, box, ready && box.contains(ui.pointer()) ? 1 : 0);
    const std::string words = (ui.devices().last_used() == ui::Device::touch ? "" : control) + stage_.text(label);
    const render::TextStyle style{size, palette->limestone, render::Align::centre};
    ui::paragraph(ui, words, Rect::around(box.centre(), {box.w, ui::measure_paragraph(ui, words, box.w, style).y}),
                  style);
  };
  const bool undoes = std::ranges::count(siege.tonight, cursor(sight)) > 0;
  button(layout.work, "{confirm} ", undoes ? "guard.plan.undo" : key + ".name", !hitch);
  button(layout.sleep, "{use} ", "guard.plan.sleep", true);
}

void Plan::draw(const Sight& sight, bool live) const {
  const ui::Ui::Zoomed zoomed = stage_.ui.zoom();
  render::Canvas& canvas = stage_.ui.canvas();
  siege_looks->night.draw(canvas, stage_.graphics.art, zoomed.screen);
  if (sight.state.siege->phase != siege::Phase::plan) return;
  const Layout layout = lay_out(zoomed.screen);
  const int32_t jobs = siege::jobs_left(*sight.config.tuning.siege, *sight.state.siege);
  draw_map(sight, layout.map);
  siege_looks->heading.draw(canvas, stage_.graphics.art, layout.heading,
                            {{"title", stage_.text(sight.config.trial ? "guard.plan.before_dawn" : "guard.plan.heading",
                                                   {{"day", sight.state.level}})},
                             {"jobs", stage_.text("guard.plan.jobs", {{"count", jobs}})},
                             {"height", layout.heading.h}});
  draw_parties(sight, layout.parties);
  draw_job(sight, layout, live);
}

}  // namespace clew::guard
