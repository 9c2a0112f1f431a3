// A game on screen: its view, and the clock that turns frames of any length into ticks.
#pragma once

#include <functional>
#include <memory>

#include "sim/definition.hpp"
#include "stage/view/view.hpp"

namespace clew::stage {

class ViewRunner {
 public:
  /// Steps the game once. False, with nothing done, when it has no more input.
  using Step = std::function<bool()>;

  /// `game` must outlive it.
  ViewRunner(const Stage& stage, const sim::GameDefinition& definition, MakeView make_view, const sim::Game& game);
  ViewRunner(const ViewRunner&) = delete;

  /// What the view is told. `advance` keeps its times.
  Moment moment;

  View& view() const { return *view_; }

  /// Steps as often as `seconds` is worth, unless the view holds the game.
  void advance(float seconds, const Step& step);
  /// Time passes for the picture alone.
  void linger(float seconds);
  /// Skips whatever holds the game.
  void hurry();
  /// Over the whole canvas, or in a part of it.
  void draw() const;
  void draw(Rect area) const;

 private:
  Stage stage_;
  std::unique_ptr<View> view_;
  /// In ticks.
  double owed_ = 1;
};

}  // namespace clew::stage
