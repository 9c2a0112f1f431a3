// A game on screen: a pane for each seat that is shown, and the clock that turns frames of any length into ticks.
#pragma once

#include <functional>
#include <memory>

#include "stage/view/pane.hpp"

namespace clew::stage {

class ViewRunner {
 public:
  /// Steps the game once. False, with nothing done, when it has no more input.
  using Step = std::function<bool()>;

  /// `game` must outlive it. A game of two seats gets a split screen, unless only one of them is played here. A race
  /// always does.
  ViewRunner(const Stage& stage, const sim::GameDefinition& definition, MakeView make_view, const sim::Game& game,
             std::optional<sim::Seat> only = {});
  ViewRunner(const ViewRunner&) = delete;

  /// What the views are told. `advance` keeps its times.
  Moment moment;

  /// These are of the first pane.
  View& view() const { return lead().view(); }
  const OfferCards& cards() const { return lead().cards(); }
  int32_t take_choice() { return lead().take_choice(); }

  /// Whether the game waits for a view, or for the next racer to take over.
  bool holds_game() const;
  /// Ends or hurries on what it waits for, as a key does.
  void skip();
  /// Skips all that holds the game.
  void hurry();
  /// After each step that `advance` did not make.
  void observe();
  /// Steps as often as `seconds` is worth, unless the game is held or cards wait to be picked.
  void advance(float seconds, const Step& step);
  /// Time passes for the picture alone.
  void linger(float seconds);
  /// Over the whole canvas, or in a part of it.
  void draw() const;
  void draw(Rect area) const;

  Ending ending() const;

 private:
  Pane& lead() const { return *panes_.front(); }
  bool is_race() const { return game_.racer(0) != nullptr; }
  bool is_split() const;
  /// One racer has finished, and the other's picture is not up yet.
  bool is_between_racers() const;
  bool waits_for_pick() const;
  std::unique_ptr<Pane> make_pane(sim::Seat seat, audio::Side side) const;
  void hand_over();
  void animate();
  void draw_pane(Pane& pane) const;

  Stage stage_;
  const sim::GameDefinition& definition_;
  MakeView make_view_;
  const sim::Game& game_;
  std::vector<std::unique_ptr<Pane>> panes_;
  /// In ticks.
  double owed_ = 1;
};

}  // namespace clew::stage
