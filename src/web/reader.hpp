// Hands a frame's transcript to the page's `Reader`, of web/reader.js.
#pragma once

#include <emscripten/val.h>

#include "ui/transcript.hpp"

namespace clew::web {

class Reader {
 public:
  explicit Reader(emscripten::val page) : page_(std::move(page)) {}

  ui::Transcript transcript;

  /// After a frame. The page hears only of changes.
  void tell();

 private:
  emscripten::val page_;
  std::vector<ui::Transcript::Item> shown_;
  uint64_t focus_ = 0;
};

}  // namespace clew::web
