// The log: what happened, and the sum behind each number.
#pragma once

#include <deque>

#include "games/delve/rules/events.hpp"
#include "games/delve/view/context.hpp"

namespace clew::delve {

class EventLog {
 public:
  explicit EventLog(const Context& context) : context_(context) {}

  void note(const Blow& blow);
  /// Of a fight's turn it says nothing: the blows are noted as they land.
  /// `after` is the state that it led to.
  void note(const Event& event, const State& after);
  /// For a view that is made at `tick`: what has happened lately, if the run's inputs are at hand, and else the goal.
  void recall(Ticks tick);

  std::vector<std::string> lines() const;
  /// Gives a screen reader the entries that it has not yet had.
  void tell() const;
  /// How many there have ever been.
  size_t count() const { return count_; }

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

  void add(std::string text, Colour colour = palette->paper, std::string sum = {});
  void note_goal(int32_t level);
  /// Plays the run again. False if that does not lead to its present state.
  bool replay(const sim::InputLog& inputs, Ticks tick);
  /// Two lines where the sum does not fit beside the text.
  float height_of(const Entry& entry, float width) const;
  void draw_entry(const Entry& entry, Rect row, bool with_sum) const;

  const Context& context_;
  std::deque<Entry> entries_;
  size_t in_this_fight_ = 0;
  size_t count_ = 0;
  /// Telling is a part of drawing, which changes no entry.
  mutable size_t told_ = 0;
};

/// To the nearest whole one.
inline int32_t percent_of(int32_t millionths) { return (millionths + 5'000) / 10'000; }

}  // namespace clew::delve
