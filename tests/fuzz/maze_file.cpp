// Fuzzes the readers of maze files: any bytes give a clean refusal, or a sound maze that survives being saved.
// The corpus chooses the format, and CLEW_FILE_NAME is what the bytes are called.

#include <cstdint>
#include <cstdlib>

#include "core/error.hpp"
#include "maze_files/maze_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace clew;
  static const char* const named = std::getenv("CLEW_FILE_NAME");
  const char* const file_name = named ? named : "maze";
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
