// What each letter of a text maze stands for.
#pragma once

#include <array>
#include <span>

#include "maze_files/inference.hpp"
#include "maze_files/text/lines.hpp"

namespace clew::maze_files {

/// Where a block is several letters wide, the latest of these among them counts.
enum class Role : uint8_t { floor, answer, start, exit, wall, stray };

/// The marks that always count: S, and E or G. Micromouse files write G, for goal.
constexpr bool is_mark(char letter) { return std::string_view("SsEeGg").find(letter) != std::string_view::npos; }
/// A mark in some mazes, or a letter that an answer is drawn with.
bool may_be_on_floor(char letter);

class Legend {
 public:
  /// Chooses the marks from the letters that the rows hold, and notes those that are not the usual ones.
  Legend(std::span<const Line> rows, Notes& notes);

  Role operator[](char letter) const { return roles_[static_cast<uint8_t>(letter)]; }
  int64_t count(char letter) const { return counts_[static_cast<uint8_t>(letter)]; }

 private:
  void give(std::string_view letters, Role role);

  std::array<Role, 256> roles_{};
  std::array<int64_t, 256> counts_{};
};

/// Does nothing for a role that is no mark. Throws for a second start.
void place_mark(maze::Layout& layout, maze::Tile tile, Role role, int line);

}  // namespace clew::maze_files
