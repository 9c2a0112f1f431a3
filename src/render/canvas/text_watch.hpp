// Ways to hear of the text that is drawn: for fetching a typeface when it is first needed, and for tests.
#pragma once

#include <functional>
#include <string_view>

#include "render/math.hpp"

namespace clew::render {

struct DrawnText {
  std::string_view text;
  /// Both in pixels.
  Rect place;
  Rect clip;
  /// The share of its size that it kept, in being fitted to its width.
  float kept = 1;
};

struct TextWatch {
  /// Given a letter that no typeface has, each time that it is measured or drawn.
  std::function<void(char32_t)> on_missing;
  std::function<void(const DrawnText&)> on_drawn;
};

inline TextWatch text_watch;

}  // namespace clew::render
