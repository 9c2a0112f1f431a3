// Checks a state from a save before it is stepped or drawn.
#include "core/error.hpp"
#include "games/chests/rules/level_generator.hpp"
#include "games/chests/rules/riddles/riddles.hpp"
#include "games/chests/rules/rules.hpp"
#include "games/chests/rules/turns/turns.hpp"

namespace clew::chests {
namespace {

constexpr bool is_between(auto value, auto least, auto most) { return value >= least && value <= most; }

/// Play changes nothing in a level but which chests are opened.
bool could_come_from(const Ids& ids, Ids fresh) {
  if (ids.cells.size() != fresh.cells.size()) return false;
  for (size_t index = 0; index < ids.cells.size(); ++index) {
    if (ids.cells[index] == Id::opened && is_chest(fresh.cells[index])) fresh.cells[index] = Id::opened;
  }
  return ids == fresh;
}

}  // namespace

void Rules::validate(const Config& config, const State& state) {
  require(is_between(state.level, config.tuning.levels.first, highest_level), "the level is out of range");
  require(config.drawn ? state.level == config.tuning.levels.first : !state.escaped, "the level is out of range");
  require(could_come_from(state.ids, make_level(config, state.level)), "the maze is not this level's");
  require(is_between(state.clock, 0, INT32_MAX / 2), "the stopwatch is out of range");
  require(is_between(state.carried, 0, has_key(state) ? INT32_MAX / 2 : 0), "the key's time is out of range");
  require(state.riddles.has_value() == config.tuning.riddles.has_value(), "it is of another mode");
  require(state.turns.has_value() == config.tuning.turns.has_value(), "it is of another mode");
  require(state.riddles || is_between(state.score, 0, levels_won(config, state) * points_for(1, 0)),
          "the score is out of range");

  const Player& player = state.player;
  const Fixed far = Fixed::whole(largest_own_maze);
  require(is_between(player.at.x, -1_fx, far) && is_between(player.at.y, -1_fx, far) &&
              !is_solid(id_at(state.ids, maze::tile_at(player.at))),
          "the player is not on a path");
  require(is_between(player.heading.raw, 0, Angle::turn - 1) && is_between(player.pitch, -steepest_look, steepest_look),
          "the player's view is out of range");

  require(static_cast<int32_t>(state.lids.size()) <= count_of(state.ids, Id::opened), "too many lids are up");
  for (const Lid& lid : state.lids) {
    require(id_at(state.ids, lid.at) == Id::opened && is_chest(lid.was) && (state.riddles || lid.was != Id::opened) &&
                is_between(lid.left, 1, config.tuning.player.lid_ticks),
            "a lid is out of range");
  }
  require(!state.fatal || id_at(state.ids, *state.fatal) == Id::opened, "the fatal chest was never opened");
  if (state.riddles) validate_riddles(config, state);
  if (state.turns) validate_turns(config, state);
}

}  // namespace clew::chests
