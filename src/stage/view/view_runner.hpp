// A game on screen: its view, and the clock that turns frames of any length into ticks.
#pragma once

#include <functional>
#include <memory>

#include "sim/definition.hpp"
#include "stage/hud/goal_panel.hpp"
#include "stage/hud/offer_cards.hpp"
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
  const OfferCards& cards() const { return cards_; }
  /// What the player has chosen, on a card or in the view, once.
  int32_t take_choice() { return cards_.has_choice() ? cards_.take_choice() : view_->take_choice(); }

  /// Steps as often as `seconds` is worth, unless the view holds the game or cards wait to be picked.
  void advance(float seconds, const Step& step);
  /// Time passes for the picture alone.
  void linger(float seconds);
  /// Skips whatever holds the game.
  void hurry();
  /// Over the whole canvas, or in a part of it.
  void draw() const;
  void draw(Rect area) const;

 private:
  bool waits_for_pick() const;
  void animate();

  Stage stage_;
  const sim::Game& game_;
  std::unique_ptr<View> view_;
  /// They are drawn and asked in one call.
  mutable OfferCards cards_;
  mutable GoalPanel goal_;
  /// In ticks.
  double owed_ = 1;
};

}  // namespace clew::stage
