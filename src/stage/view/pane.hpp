// One seat's picture of one game: its view, with the engine's cards and goal panel over it.
#pragma once

#include <memory>

#include "sim/definition.hpp"
#include "stage/hud/goal_panel.hpp"
#include "stage/hud/offer_cards.hpp"
#include "stage/view/view.hpp"

namespace clew::stage {

class Pane {
 public:
  /// While it lives, sounds are that side's, and prompts name that seat's buttons.
  class [[nodiscard]] Speaking {
   public:
    Speaking(const Stage& stage, audio::Side side, sim::Seat seat);
    Speaking(const Speaking&) = delete;
    ~Speaking();

   private:
    const Stage& stage_;
  };

  /// `game` must outlive it.
  Pane(Stage stage, const sim::GameDefinition& definition, MakeView make_view, const sim::Game& game, audio::Side side);
  Pane(const Pane&) = delete;

  sim::Seat seat() const { return stage_.seat; }
  const sim::Game& game() const { return game_; }
  View& view() const { return *view_; }
  const OfferCards& cards() const { return cards_; }
  /// What the player has chosen, on a card or in the view, once.
  int32_t take_choice() { return cards_.has_choice() ? cards_.take_choice() : view_->take_choice(); }

  void observe();
  void animate(const Moment& moment);
  /// Skips whatever holds the game.
  void hurry(Moment moment);
  /// Over the whole canvas.
  void draw(const Moment& moment);

 private:
  Speaking speak() const;

  Stage stage_;
  const sim::Game& game_;
  audio::Side side_;
  std::unique_ptr<View> view_;
  OfferCards cards_;
  GoalPanel goal_;
  float goal_opacity_ = 1;
};

/// Views are animated in steps no longer than this, where no frame sets the pace.
constexpr float longest_step = 1.F / 30;

}  // namespace clew::stage
