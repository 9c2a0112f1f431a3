#include "sim/trial.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"

namespace clew::sim {
namespace {

void validate_goal(const Goal& goal) {
  require(goal.count >= 1 && goal.allow >= 0 && goal.score >= 0, "a goal's count or score is out of range");
  for (const int32_t time : {goal.last, goal.within})
    require(time >= 0 && time <= longest_goal_seconds, "a goal's time is longer than the limit of an hour");
  require(goal.within == 0 || goal.within >= goal.last, "a goal has less time than it asks the player to last");
  for (const std::optional<Deed>* deed : {&goal.deed, &goal.never}) {
    if (*deed) (*deed)->where.as_map();
  }
}

}  // namespace

Error Piece::fault(std::string_view cause) const {
  return Error(fmt::format("the {} in column {} {}", in_quotes(kind), x + 1, cause), y + 1);
}

void Trial::validate(const std::vector<std::string>& maze) const {
  require(goal.asks_something(), "its goal asks for nothing: give it win, do, score or last");
  validate_goal(goal);
  std::ranges::for_each(medals, validate_goal);
  require(pieces.size() <= most_pieces, fmt::format("it has more than the limit of {} pieces", most_pieces));
  require(kit.size() <= most_kit, fmt::format("its kit has more than the limit of {} things", most_kit));
  std::set<std::pair<int32_t, int32_t>> taken;
  for (const Piece& piece : pieces) {
    const bool inside =
        piece.y >= 0 && piece.y < std::ssize(maze) && piece.x >= 0 && piece.x < std::ssize(maze[piece.y]);
    if (!inside || maze[piece.y][piece.x] != '.' || !taken.emplace(piece.x, piece.y).second)
      throw piece.fault("is not on a free block of floor");
  }
}

}  // namespace clew::sim
