// The night's plan: the maze from above with tomorrow's routes, and a cursor that picks the next job.
#pragma once

#include "games/guard/view/look.hpp"

namespace clew::guard {

class Plan {
 public:
  explicit Plan(stage::Stage& stage) : stage_(stage) {}

  void take_input(const Sight& sight);
  /// Once.
  int32_t take_choice() { return std::exchange(choice_, sim::no_choice); }
  /// Shows where a job has been done, which in a replay is all that moves the cursor.
  void point_at(Tile tile) { cursor_ = tile; }
  void draw(const Sight& sight, bool live) const;

 private:
  struct Layout {
    Rect map, heading, parties, caption, work, sleep;
  };

  Layout lay_out(Rect screen) const;
  Tile cursor(const Sight& sight) const;
  void work(const Sight& sight);
  void draw_map(const Sight& sight, Rect frame) const;
  void draw_parties(const Sight& sight, Rect box) const;
  void draw_job(const Sight& sight, const Layout& layout, bool live) const;

  stage::Stage& stage_;
  std::optional<Tile> cursor_;
  int32_t choice_ = sim::no_choice;
};

}  // namespace clew::guard
