#include "sim/game.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/codec.hpp"
#include "core/text.hpp"

namespace clew::sim {

Value entity(std::string_view kind, Point at) {
  return Value::map({{"kind", kind}, {"x", encode(at.x)}, {"y", encode(at.y)}});
}

std::unique_ptr<Game> Rulebook::start(const Setup& setup) const {
  if (setup.revision < 1 || setup.revision > revision) {
    throw Error(fmt::format("made with revision {} of the rules, and this Clew has revisions 1 to {}", setup.revision,
                            revision));
  }
  if (std::ranges::find(modes, setup.mode) == modes.end()) {
    throw Error(fmt::format("{} has no mode {}; its modes are: {}", id, in_quotes(setup.mode), joined(modes)));
  }
  if (!setup.maze.empty()) {
    if (largest_maze == 0) throw Error(fmt::format("{} makes its own mazes, and cannot play one from a file", id));
    const size_t width = setup.maze.front().size();
    if (std::max(width, setup.maze.size()) > static_cast<size_t>(largest_maze)) {
      throw Error(fmt::format("the maze is {}x{} blocks; this game takes up to {}x{}", width, setup.maze.size(),
                              largest_maze, largest_maze));
    }
  }
  return create(setup);
}

}  // namespace clew::sim
