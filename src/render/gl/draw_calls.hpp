// The count of draw calls, and a way to leave them out that shows what a frame costs without the driver.
#pragma once

#include <cstdint>

namespace clew::render {

struct DrawCalls {
  /// Since the program started.
  int64_t made = 0;
  /// All is prepared as usual, but nothing is drawn or stretched.
  bool withheld = false;
};

inline DrawCalls draw_calls;

}  // namespace clew::render
