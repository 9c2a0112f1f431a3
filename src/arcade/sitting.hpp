// A person's run while it is being played: it counts, earns, saves as it goes, and is stored when it ends.
#pragma once

#include "arcade/arcade.hpp"
#include "sim/run.hpp"
#include "stage/ghost.hpp"
#include "store/saves.hpp"
#include "store/standings.hpp"

namespace clew::arcade {

/// What to play.
struct Order {
  sim::Setup setup;
  /// Playing again keeps the seed.
  bool seed_chosen = false;
  /// The date of a daily run.
  std::string daily;
  /// The run to race.
  std::shared_ptr<const sim::Replay> rival;
};

/// On a new seed, in the game's first mode.
Order fresh_order(Arcade& arcade, const Cabinet& cabinet);
Order daily_order(Arcade& arcade, const Cabinet& cabinet);
Order race_order(sim::Replay rival);

class Sitting {
 public:
  /// Takes over `run` at whatever tick it has reached.
  Sitting(Arcade& arcade, Order order, sim::Run run, store::SaveSlot slot, store::Notes notes);
  Sitting(const Sitting&) = delete;
  /// Suspends a run that is still going.
  ~Sitting();

  static std::shared_ptr<Sitting> start(Arcade& arcade, const Order& order);
  static std::shared_ptr<Sitting> take_over(Arcade& arcade, Order order, sim::Run run);
  /// Null if the save is gone, damaged, or open in another window.
  static std::shared_ptr<Sitting> resume(Arcade& arcade, const std::string& id);

  const Cabinet& cabinet() const { return cabinet_; }
  const sim::Game& game() const { return run_.game(); }
  const sim::Setup& setup() const { return run_.setup(); }
  const store::Notes& notes() const { return notes_; }
  const std::string& id() const { return slot_.id(); }
  store::Board board() const { return {cabinet_.id, setup().mode, setup().custom || notes_.slowed}; }
  /// On its scoreboard, before this run.
  int32_t best_before() const { return best_before_; }
  const sim::Game* ghost() const { return ghost_ && cabinet_.profile.ghost_figure ? ghost_->game() : nullptr; }
  const Order& order() const { return order_; }
  /// Those that this run earned, and no run before it.
  std::vector<const Achievement*> newly_earned() const;
  /// The first that no run has earned; null where there is none.
  const Achievement* next_to_earn() const;
  /// For playing again.
  Order next_order() const;
  sim::Replay replay() const { return with_notes(run_.replay()); }

  void step(const sim::Input& input);
  /// Saves, if it is time to.
  void pass(float seconds);
  void save();
  void quit() { step({.request = sim::Request::quit}); }
  /// Goes on from a lost run as a new record, so that the lost one stays.
  void retry();

 private:
  sim::Replay with_notes(sim::Replay replay) const;
  void announce(const Achievement& achievement);
  void tell_split(const sim::Event& milestone);
  void store();

  Arcade& arcade_;
  const Cabinet& cabinet_;
  Order order_;
  sim::Run run_;
  store::SaveSlot slot_;
  store::Notes notes_;
  std::optional<stage::Ghost> ghost_;
  std::set<std::string, std::less<>> earned_before_;
  int32_t best_before_;
  float unsaved_seconds_ = 0;
  int32_t saved_inputs_;
  bool rival_saved_ = false;
};

}  // namespace clew::arcade
