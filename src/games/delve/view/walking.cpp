#include "games/delve/view/walking.hpp"

#include "games/delve/rules/ambush.hpp"
#include "games/delve/rules/exploring.hpp"
#include "games/delve/view/chamber_note.hpp"
#include "games/delve/view/event_log.hpp"
#include "games/delve/view/map_looks.hpp"

namespace clew::delve {
namespace {

/// The dots of a way keep this far from the chance on its first door.
constexpr float door_reach = 23;

struct Steering {
  Direction way;
  std::string_view action;
  ui::Command command;
};

constexpr std::array<Steering, 4> steerings{{{Direction::north, "up", ui::Command::up},
                                             {Direction::east, "right", ui::Command::right},
                                             {Direction::south, "down", ui::Command::down},
                                             {Direction::west, "left", ui::Command::left}}};

}  // namespace

std::vector<Tile> Walking::way_to(Tile chamber) {
  const Labyrinth& labyrinth = labyrinth_of(context_.config, context_.state);
  if (!labyrinth.walls.area().contains(chamber)) return {};
  flood_inked_map(context_.config, context_.state, flood_);
  std::vector<Tile> way = flood_.path_to(chamber);
  std::erase_if(way, [&](Tile tile) { return !labyrinth.is_chamber(tile) || tile == context_.state.at(); });
  return way;
}

void Walking::draw_doors() const {
  const State& state = context_.state;
  for (const Direction way : maze::directions) {
    const Tile next = step(state.at(), way, stride);
    if (!context_.offers({Act::move, way}) || site_at(context_.config, state, next) != nullptr) continue;
    const int32_t percent = percent_of(risk_at(context_.config, state, next).total().millionths);
    context_.draw(map_looks->door, map_.place_of(next),
                  {{"chance", context_.say("hud.percent", {{"percent", percent}})}});
  }
}

void Walking::draw_way(std::span<const Tile> way) const {
  constexpr int dots = 4;
  if (way.empty()) return;
  const auto saved = context_.canvas.save();
  context_.canvas.clip(map_.window());
  const Colour colour = map_looks->way;
  Vec2 from = map_.place_of(context_.state.at());
  for (const Tile chamber : way) {
    const Vec2 to = map_.place_of(chamber);
    for (int dot = 0; dot < dots; ++dot) {
      const Vec2 place = glm::mix(from, to, (static_cast<float>(dot) + glm::fract(context_.time * 2)) / dots);
      if (glm::distance(place, map_.hero_place()) > map_.cell() / 3 &&
          glm::distance(place, map_.place_of(way.front())) > door_reach)
        context_.canvas.disc(place, map_.cell() / 24, colour);
    }
    from = to;
  }
  context_.canvas.frame(Rect::around(from, Vec2(map_.cell() * 0.86F)), colour, 3, map_.cell() / 6);
}

void Walking::refuse() {
  context_.ui.sound("ui_denied");
  refused_ = true;
}

void Walking::take_keys() {
  const bool fresh = !context_.ui.devices().presses().empty();
  for (const auto& [way, action, command] : steerings) {
    // A held key repeats as the interface's own commands do, but no faster than the hero walks.
    const bool repeated = context_.ui.take(command) && !fresh && map_.hero_has_arrived();
    if (!context_.pressed(action) && !repeated) continue;
    if (context_.offers({Act::move, way})) {
      context_.choose({Act::move, way});
    } else if (!repeated) {
      map_.bump(way);
      refuse();
    }
  }
}

void Walking::take_input(Rect covered) {
  const ui::Devices& devices = context_.ui.devices();
  if (!devices.presses().empty() || devices.pointer().pressed) stop();
  take_keys();
  if (!covered.contains(context_.ui.pointer()) && context_.clicked(map_.window())) {
    const Tile pointed = map_.chamber_at(context_.ui.pointer());
    goal_ = pointed;
    if (pointed != context_.state.at() && way_to(pointed).empty()) refuse();
  }
  if (!goal_) return;
  const std::vector<Tile> way = way_to(*goal_);
  if (way.empty()) return stop();
  if (map_.hero_has_arrived()) context_.choose({Act::move, direction_to(context_.state.at(), way.front())});
}

bool Walking::draw(Rect covered) {
  if (map_.hero_has_arrived() && !context_.state.fight) draw_doors();
  if (goal_) draw_way(way_to(*goal_));
  const Tile pointed = map_.chamber_at(context_.ui.pointer());
  if (goal_ || covered.contains(context_.ui.pointer()) || !context_.hovers(map_.window()) ||
      pointed == context_.state.at())
    return false;
  const std::vector<Tile> way = way_to(pointed);
  draw_way(way);
  const ChamberNote note(context_, pointed, way);
  if (note.is_empty()) return false;
  const std::array kept_clear{Rect::around(map_.place_of(pointed), Vec2(map_.cell())),
                              Rect::around(map_.hero_place(), Vec2(map_.cell())), covered};
  note.draw(place_beside(note.size(), std::span(kept_clear).first(covered.w > 0 ? kept_clear.size() : 2),
                         context_.canvas.bounds().inset(gap)));
  return true;
}

}  // namespace clew::delve
