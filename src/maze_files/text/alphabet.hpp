// Finds which letters a text maze uses for wall and floor, and respells its lines with one byte a letter.
#pragma once

#include <deque>
#include <span>
#include <string>
#include <vector>

#include "maze/tile.hpp"
#include "maze_files/options.hpp"
#include "maze_files/text/lines.hpp"

namespace clew::maze_files {

struct Alphabet {
  char32_t wall = U'#';
  char32_t floor = U'.';
};

/// The wall is what most lines start and end with, unless the options name it.
Alphabet find_alphabet(std::span<const Line> lines, const ReadOptions& options);

/// Whether the letter is used for walls so widely that it needs no border to prove it.
bool is_usual_wall(char32_t letter);

/// In quotes.
std::string letter_text(char32_t letter);

/// The lines with # for wall, . for floor, * for a bullet or an arrow, and a byte above 127 for what else is not ASCII.
class Respelled {
 public:
  Respelled(std::vector<Line> lines, const Alphabet& alphabet);
  Respelled(const Respelled&) = delete;

  std::span<const Line> lines() const { return lines_; }

 private:
  std::vector<Line> lines_;
  std::deque<std::string> texts_;
};

/// Of a respelled letter: a bit for each side to which a box-drawing line leaves it, or 0.
unsigned arms_of(char letter);
constexpr unsigned arm_to(maze::Direction side) { return 1U << static_cast<unsigned>(side); }

}  // namespace clew::maze_files
