#include "sim/game.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <span>
#include "core/codec.hpp"
#include "core/text.hpp"

namespace clew::sim {

Value entity(std::string_view kind, Point at) {
  return Value::map({{"kind", kind}, {"x", encode(at.x)}, {"y", encode(at.y)}});
}

const Revision& Rulebook::revision(int32_t number) const {
  if (number < 1 || number > latest()) {
    throw Error::unknown(
        fmt::format("made with revision {} of the rules, and this Clew has revisions 1 to {}", number, latest()));
  }
  return revisions[number - 1];
}

void Rulebook::require_mode(int32_t number, std::string_view mode) const {
  const std::vector<std::string_view>& known = revision(number).modes;
  if (std::ranges::find(known, mode) == known.end()) {
    throw Error::unknown(fmt::format("{} has no mode {}; its modes are: {}", id, in_quotes(mode), joined(known)));
  }
}

std::unique_ptr<Game> Rulebook::start(const Setup& setup) const {
  require_mode(setup.revision, setup.mode);
  if (setup.trial) setup.trial->validate(setup.maze);
  if (!setup.maze.empty()) {
    const int32_t largest = setup.trial ? largest_trial : largest_maze;
    if (largest == 0) throw Error(fmt::format("{} makes its own mazes, and cannot play one from a file", id));
    const size_t width = setup.maze.front().size();
    if (std::max(width, setup.maze.size()) > static_cast<size_t>(largest)) {
      throw Error(fmt::format("the maze is {}x{} blocks; this game takes up to {}x{}", width, setup.maze.size(),
                              largest, largest));
    }
  }
  if (setup.revision == latest()) return create(setup);
  Setup upgraded = setup;
  for (const Revision& later : std::span(revisions).subspan(setup.revision)) {
    if (later.upgrade != nullptr) later.upgrade(upgraded);
  }
  return create(upgraded);
}

}  // namespace clew::sim
