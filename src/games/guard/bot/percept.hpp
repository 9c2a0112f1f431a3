// What a player can tell at one moment: the minimap, the gauges, and the part of the maze that the camera shows.
#pragma once

#include "games/guard/rules/state.hpp"

namespace clew::guard {

/// The blocks that the camera shows round a player.
constexpr maze::Area in_view_of(Tile tile) { return {tile.x - 6, tile.y - 5, 13, 9}; }

struct SeenAdmirer {
  Point position;
  Kind kind = Kind::plain;
  bool kneeling = false;
  bool held = false;
  /// He marches behind a drum, and hears a roar from only half as far.
  bool drummed = false;
  /// Of his route, which only the perfect bot knows.
  std::optional<int32_t> steps_left;
  /// He runs after Phaedra; or he has seen through her, which shows only on the screen.
  bool following = false;
  bool wise = false;

  bool is_gullible() const { return !following && !wise && !held; }
};

struct Percept {
  bool valid = false;
  Ticks until_dusk = 0;
  Ticks refusal = 0;
  std::array<Ticks, 4> needs{};
  std::vector<SeenAdmirer> admirers;
  std::array<std::vector<Tile>, 2> fruit;
  /// Those that would catch the player.
  std::vector<Tile> traps;
  std::vector<Tile> pits;
  /// In a trial, those that it has not broken.
  std::vector<Tile> cracks;
  /// In Sisters, where the minimap shows the other player.
  Point partner;
};

/// `all_seeing` adds routes, and hiders and traps wherever they are.
Percept look(const Config& config, const State& state, bool all_seeing, sim::Seat seat = sisters::minotaur_seat);

}  // namespace clew::guard
