// The Moving AI path-finding benchmarks: .map files, and the .scen files of queries on them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "maze_files/inference.hpp"

namespace clew::maze_files {

/// '.', 'G' and 'S' (swamp) are floor; '@', 'O', 'T' and 'W' are wall. The format has no start or exit.
Reading parse_moving_ai(std::string_view bytes, const ReadOptions& options);
std::string format_moving_ai(const maze::Layout& layout, const WriteOptions& options);

struct Query {
  maze::Tile from;
  maze::Tile to;
  /// The published length.
  double optimum = 0;
  /// The size of the map that it was made for.
  int32_t width = 0;
  int32_t height = 0;
  int line = 0;
};

std::vector<Query> parse_scenario(std::string_view bytes);

/// Throws an Error that names the file, also if a query was made for a map of another size than `walls`.
std::vector<Query> read_scenario_file(const std::string& path, const maze::Walls& walls);

}  // namespace clew::maze_files
