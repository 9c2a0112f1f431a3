// Fuzzes the reader of JPEG mazes.

#include "maze_reading.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  return clew::test::fuzz_maze_reader(data, size, "maze.jpg");
}
