// Fuzzes the reader of .scen files: any query that it gives lies inside its map.

#include <cstdint>
#include <cstdlib>

#include "core/error.hpp"
#include "maze_files/text/moving_ai.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) try {
  for (const auto& query : clew::maze_files::parse_scenario({reinterpret_cast<const char*>(data), size})) {
    const clew::maze::Area map{0, 0, query.width, query.height};
    if (!map.contains(query.from) || !map.contains(query.to)) std::abort();
  }
  return 0;
} catch (const clew::Error&) {
  return 0;
}
