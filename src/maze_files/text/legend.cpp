#include "maze_files/text/legend.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace clew::maze_files {
namespace {

constexpr std::string_view answer_letters = "*+oOxX@~^v<>";
constexpr std::string_view other_marks = "ABPF";

}  // namespace

bool may_be_on_floor(char letter) {
  return is_mark(letter) || answer_letters.find(letter) != answer_letters.npos ||
         other_marks.find(letter) != other_marks.npos;
}

Legend::Legend(std::span<const Line> rows, Notes& notes) {
  for (const Line& row : rows) {
    for (const char letter : row.text) ++counts_[static_cast<uint8_t>(letter)];
  }
  roles_.fill(Role::stray);
  give(". ", Role::floor);
  give(answer_letters, Role::answer);
  give("Ss", Role::start);
  give("EeGg", Role::exit);
  give("#", Role::wall);

  const auto holds = [&](std::string_view letters) {
    return std::ranges::any_of(letters, [&](char letter) { return count(letter) > 0; });
  };
  const auto take = [&](char letter, Role role) {
    give({&letter, 1}, role);
    notes.push_back(fmt::format("\"{}\" is the {}", letter, role == Role::start ? "start" : "exit"));
  };
  if (!holds("SsEeGg") && holds("A") && holds("B")) {
    take('A', Role::start);
    take('B', Role::exit);
  } else if (!holds("Ss") && count('P') == 1) {
    // In Pac-Man's layouts a dot is food, and a lone one is the goal.
    take('P', Role::start);
    if (!holds("EeGg") && count('.') == 1 && holds(" ")) take('.', Role::exit);
  } else if (holds("Ss") && !holds("EeGg") && (count('F') == 1 || count('X') == 1)) {
    take(count('F') == 1 ? 'F' : 'X', Role::exit);
  }
}

void Legend::give(std::string_view letters, Role role) {
  for (const char letter : letters) roles_[static_cast<uint8_t>(letter)] = role;
}

void place_mark(maze::Layout& layout, maze::Tile tile, Role role, int line) {
  if (role == Role::exit && (layout.exits.empty() || layout.exits.back() != tile)) layout.exits.push_back(tile);
  if (role != Role::start || layout.start == tile) return;
  if (layout.start)
    throw Error(fmt::format("a second start: the first is at {},{}", layout.start->x, layout.start->y), line);
  layout.start = tile;
}

}  // namespace clew::maze_files
