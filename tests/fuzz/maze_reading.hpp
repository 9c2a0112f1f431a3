// What the fuzzers of maze files ask of any bytes: a clean refusal, or a sound maze that survives being saved.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "core/error.hpp"
#include "maze_files/maze_file.hpp"

namespace clew::test {

inline int fuzz_maze_reader(const uint8_t* data, size_t size, std::string_view file_name) {
  constexpr int32_t largest = 128;
  maze::Layout layout;
  try {
    layout =
        maze_files::parse_maze({reinterpret_cast<const char*>(data), size}, file_name, {.largest = largest}).layout;
  } catch (const Error&) {
    return 0;
  }
  const auto on_floor = [&](maze::Tile tile) { return maze::is_open(layout.walls, tile); };
  const bool sound = layout.walls.is_sound(largest) && std::ranges::all_of(layout.exits, on_floor) &&
                     (!layout.start || on_floor(*layout.start));
  const std::string saved = maze_files::format_maze(layout, "maze.tmx");
  if (!sound || maze_files::parse_maze(saved, "maze.tmx", {.doors = false}).layout != layout) std::abort();
  return 0;
}

}  // namespace clew::test
