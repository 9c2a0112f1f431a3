#include "maze_files/options.hpp"

#include <fmt/core.h>

#include "core/error.hpp"

namespace clew::maze_files {

void check_size(int64_t width, int64_t height, const ReadOptions& options, int line) {
  if (width < 1 || height < 1) throw Error(fmt::format("the maze is empty: {}x{} blocks", width, height), line);
  if (width > options.largest || height > options.largest) {
    throw Error(fmt::format("the maze reaches {0}x{1} blocks; the limit is {2}x{2}", width, height, options.largest),
                line);
  }
}

void check_row_count(int64_t rows, int32_t largest, int line) {
  if (rows > largest)
    throw Error(fmt::format("the maze has more than {0} rows; the limit is {0}x{0} blocks", largest), line);
}

}  // namespace clew::maze_files
