// What a reader had to work out for itself, and the question that it asks where it cannot.
#pragma once

#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"
#include "maze_files/options.hpp"

namespace clew::maze_files {

/// Short phrases, such as "20x20 cells, walls 2 px".
using Notes = std::vector<std::string>;

struct Reading {
  maze::Layout layout;
  /// Empty for a file that left nothing to infer.
  Notes notes;
  /// The file has marks that could not be placed, so gaps in the border must not stand in for them.
  bool hides_marks = false;

  std::string inferred() const { return joined(notes, "; "); }
};

/// A file that can be read in several ways. The message names the flag that chooses, and a window offers the answers.
class Undecided : public Error {
 public:
  struct Answer {
    std::string label;
    ReadOptions options;
  };

  Undecided(const Error& error, std::vector<Answer> possible) : Error(error), answers(std::move(possible)) {}

  /// Each names something that may be the walls.
  std::vector<Answer> answers;
};

}  // namespace clew::maze_files
