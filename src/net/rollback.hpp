// A game for two whose other seat is far away. The picture runs ahead on a guess at that seat's inputs, and each tick
// is worked out again from the last state that both seats' real inputs confirm.
#pragma once

#include <functional>

#include "sim/bot_seats.hpp"
#include "sim/run.hpp"

namespace clew::net {

/// How far the picture runs ahead of what is confirmed before it waits.
constexpr Ticks longest_guess = 30;

/// Gives this seat's input for the next tick.
using Decide = std::function<sim::Input()>;

class Rollback {
 public:
  /// `own` is nothing for a watcher, who sees only what is confirmed.
  Rollback(const sim::GameDefinition& game, const sim::Setup& setup, const sim::Skills& bots,
           std::optional<sim::Seat> own);

  /// Each seat's real inputs, to which the owner appends the far ones. A bot's stay empty.
  sim::BySeat<sim::InputLog> inputs;

  const sim::Run& confirmed() const { return confirmed_; }
  /// It keeps its address. Its events are those that it has not had before, and it passes a milestone or ends only
  /// once that is confirmed.
  const sim::Game& shown() const { return *shown_; }
  /// How many ticks could be confirmed that have not been shown.
  int32_t backlog() const { return known() - place_; }

  /// One tick on. False, with nothing new to show, while it waits for the other seat.
  bool advance(const Decide& decide);
  /// To the last tick that can be confirmed, with no events.
  void jump();

 private:
  struct Told {
    int32_t place;
    std::string name;
  };

  int32_t known() const;
  sim::Inputs inputs_at(int32_t place) const;
  void confirm(int32_t end);
  /// Gives the first place up to `end` whose step must not be shown as a guess.
  int32_t guess(int32_t end, bool shows);
  void tell(const sim::Game& game, std::vector<Told>& already, std::vector<Told>& met, int32_t place);

  sim::Run confirmed_;
  sim::BotSeats bots_;
  std::optional<sim::Seat> own_;
  std::unique_ptr<sim::Game> shown_;
  /// How many inputs `shown_` has had.
  int32_t place_ = 0;
  /// The events that were shown on a guess, and that no confirmed one has matched yet.
  std::vector<Told> told_;
};

}  // namespace clew::net
