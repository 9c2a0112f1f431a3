// The log: what happened, and the sum behind each number.
#pragma once

#include <deque>

#include "games/delve/rules/events.hpp"
#include "games/delve/view/desk.hpp"

namespace clew::delve {

class Journal {
 public:
  explicit Journal(const Desk& desk) : desk_(desk) {}

  void note(const Blow& blow);
  /// Of a fight's turn it says nothing: the blows are noted as they land.
  void note(const Event& event);

  void note_goal();

  /// The latest entries that fit, the newest last.
  void draw_latest(Rect box) const;
  /// The last entries of the fight that is on, on a plate at the top of `box`.
  void draw_blows(Rect box) const;
  /// All of them, the newest first, off the top of `column`.
  void draw_all(Rect& column) const;

 private:
  struct Entry {
    std::string text;
    Colour colour;
    std::string sum;
  };

  void add(std::string text, Colour colour = palette::paper, std::string sum = {});
  /// Two lines where the sum does not fit beside the text.
  float height_of(const Entry& entry, float width) const;
  void draw_entry(const Entry& entry, Rect row, bool with_sum) const;

  const Desk& desk_;
  std::deque<Entry> entries_;
  size_t in_this_fight_ = 0;
};

/// To the nearest whole one.
inline int32_t percent_of(int32_t millionths) { return (millionths + 5'000) / 10'000; }

}  // namespace clew::delve
