// Checks a setup of Riddles before it is played, and a state from a save before it is stepped or drawn.
#include "core/error.hpp"
#include "games/chests/rules/growth.hpp"
#include "games/chests/rules/level_generator.hpp"
#include "games/chests/rules/riddles/riddles.hpp"
#include "games/chests/rules/riddles/shop.hpp"
#include "games/chests/rules/riddles/solver.hpp"

namespace clew::chests {
namespace {

/// More than any tuning can give.
constexpr int32_t most_gold = 100'000'000;

constexpr bool is_up_to(int32_t value, int32_t most) { return value >= 0 && value <= most; }

bool is_on_map(const Ids& ids, Point at) {
  return at.x >= 0_fx && at.y >= 0_fx && at.x < Fixed::whole(ids.width) && at.y < Fixed::whole(ids.height);
}

void validate_search(const TreasureTuning& tuning, const State& state) {
  const Puzzle& puzzle = state.riddles->puzzle;
  const Search& search = state.riddles->search;
  for (const Clue& clue : search.clues) {
    require(clue == puzzle.whisper || std::ranges::count(puzzle.chests, clue, &Contents::clue) > 0,
            "a clue is not this level's");
  }
  require(is_up_to(search.wrong, most_chests_in_a_set) && is_up_to(search.coins, most_gold) &&
              is_up_to(search.doublings, tuning.most_doublings) &&
              is_up_to(search.hoard, tuning.key_gold << search.doublings),
          "the treasure is out of range");
  for (const ChalkMark& mark : search.marks) {
    require(is_on_map(state.ids, mark.at) && is_up_to(mark.made, state.clock) &&
                is_up_to(mark.heading.raw, Angle::turn - 1),
            "a chalk mark is out of range");
  }
  for (const Tile wall : search.standing) {
    require(std::ranges::count(puzzle.walls, wall, &ShiftingWall::at) > 0 && wall != maze::tile_at(state.player.at),
            "a shifting wall is out of place");
  }
  const auto is_slow = [](Fixed speed) { return speed > -1_fx && speed < 1_fx; };
  require(is_slow(search.drift.x) && is_slow(search.drift.y) && search.pardon >= 0,
          "the player's pace is out of range");
}

}  // namespace

void validate_riddles_setup(const Config& config) {
  const int32_t goal = config.tuning.riddles->goal;
  require(!config.own, "Riddles makes its own mazes, to fit its clues");
  require(config.tuning.levels.first <= goal, "levels.first is past riddles.goal");
  require(plan_of(config, goal).chests <= most_chests_in_a_set,
          "a level of Riddles has room for " + std::to_string(most_chests_in_a_set) + " chests");
}

void validate_riddles(const Config& config, const State& state) {
  const RiddlesTuning& tuning = *config.tuning.riddles;
  const Riddles& riddles = *state.riddles;
  require(state.level <= tuning.goal && (riddles.fate != Fate::goal || state.level == tuning.goal),
          "the level is out of range");
  require(riddles.puzzle == make_puzzle(config, state.level, make_level(config, state.level)),
          "the clues are not this level's");
  require(is_up_to(riddles.oil, tuning.torch.most_seconds * oil_a_second), "the oil is out of range");
  require(
      is_up_to(state.score, most_gold) && is_up_to(riddles.purse, state.score) && is_up_to(riddles.chalk, most_gold),
      "the score, the purse or the chalk is out of range");
  for (const Ware tool : riddles.tools)
    require(is_tool(tool) && std::ranges::count(riddles.tools, tool) == 1, "the tools are out of range");
  riddles.offer.validate(names_of<Ware>);
  for (const int32_t option : riddles.offer.options) {
    const auto ware = static_cast<Ware>(option);
    require(!riddles.has(ware) && price_of(config, ware) <= riddles.purse, "a ware on offer cannot be bought");
  }
  validate_search(tuning.treasure, state);
}

}  // namespace clew::chests
