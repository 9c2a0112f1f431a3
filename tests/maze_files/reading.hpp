// Reads a maze from a string, as rows or as the error that a person would see.
#pragma once

#include <string>

#include "core/text.hpp"
#include "maze_files/maze_file.hpp"
#include "support/errors.hpp"

namespace clew::maze_files {

/// The rows with "/" between them, or the error.
inline std::string reading(std::string_view bytes, std::string_view name, const ReadOptions& options = {}) {
  std::string rows;
  const std::string error =
      test::error_of([&] { rows = joined(maze::to_rows(parse_maze(bytes, name, options).layout), "/"); });
  return rows.empty() ? error : rows;
}

}  // namespace clew::maze_files
