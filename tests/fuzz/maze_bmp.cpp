// Fuzzes the reader of BMP mazes.

#include "maze_reading.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  return clew::test::fuzz_maze_reader(data, size, "maze.bmp");
}
