// Picks out, from the text that is on the screen frame after frame, what a screen reader should be told unasked.
#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clew::ui {

/// A line is told once, when it has stood still for a moment. So a score that counts up is told at its end.
class Announcer {
 public:
  /// Gives those of this frame's lines that are due.
  std::vector<std::string> news_in(std::span<const std::string_view> lines, float dt);
  /// The player has done something, so a figure that changes now is the answer, and not a clock.
  void expect_answer() { patterns_told_.clear(); }
  /// Another screen has come, on which every line is new.
  void restart();

 private:
  struct Shown {
    float seconds = 0;
    bool told = false;
  };

  std::map<std::string, Shown, std::less<>> shown_;
  /// Lines without their digits.
  std::set<std::string> patterns_told_;
};

}  // namespace clew::ui
