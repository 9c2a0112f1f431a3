// What the player has seen each species do.
#pragma once

#include "games/delve/view/figures.hpp"
#include "ui/scroller.hpp"

namespace clew::delve {

class BestiaryPage {
 public:
  explicit BestiaryPage(const Context& context) : context_(context) {}

  /// At the monster that is being fought, or else the last one met.
  void open();
  void run(Rect page);

 private:
  bool has_met(int32_t species) const;
  void select(int32_t species);
  void run_list(Rect& column, int across);
  void draw_habits(Rect box) const;

  const Context& context_;
  ui::Scroller list_;
  int32_t species_ = 0;
  std::optional<MonsterFigure> figure_;
  Pose pose_;
};

}  // namespace clew::delve
