// Over a trial: its goal, and what the best medal that can still be had asks for.
#pragma once

#include "sim/referee.hpp"
#include "stage/hud/layout.hpp"
#include "stage/view/view.hpp"

namespace clew::stage {

class GoalPanel {
 public:
  explicit GoalPanel(std::string_view game) : game_(game) {}

  /// Before the view arranges its own panels. A view that arranges none, as in a cutscene, shows none of this.
  void ask_for_room(const Stage& stage, const sim::Referee& referee);
  void draw(const Stage& stage) const;

 private:
  struct Line {
    std::string picture;
    std::string words;
    float height = 0;
  };

  std::string game_;
  Panel panel_{.anchor = {0, 0}, .most_zoom = 1.4F, .plate = true};
  std::vector<Line> lines_;
  /// It only grows, so that a clock's digits do not shake the panels round it.
  float width_ = 0;
};

}  // namespace clew::stage
