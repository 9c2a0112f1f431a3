// A person's run while it is being played: it counts, earns, saves as it goes, and is stored when it ends.
#pragma once

#include "arcade/shell/arcade.hpp"
#include "session/ghost.hpp"
#include "sim/run.hpp"
#include "store/saves.hpp"
#include "store/standings.hpp"

namespace clew::arcade {

/// What to play.
struct RunPlan {
  sim::Setup setup;
  /// Playing again keeps the seed.
  bool seed_chosen = false;
  /// The date of a daily run.
  std::string daily;
  /// The run to race.
  std::shared_ptr<const sim::Replay> rival;
};

/// On a new seed, in the game's first mode.
RunPlan fresh_plan(Arcade& arcade, const GameEntry& entry);
RunPlan daily_plan(Arcade& arcade, const GameEntry& entry);
RunPlan race_plan(sim::Replay rival);

class Session {
 public:
  /// Takes over `run` at whatever tick it has reached.
  Session(Arcade& arcade, RunPlan plan, sim::Run run, store::SaveSlot slot, store::Notes notes);
  Session(const Session&) = delete;
  /// Suspends a run that is still going.
  ~Session();

  static std::shared_ptr<Session> start(Arcade& arcade, const RunPlan& plan);
  static std::shared_ptr<Session> take_over(Arcade& arcade, RunPlan plan, sim::Run run);
  /// Null if the save is gone, damaged, or open in another window.
  static std::shared_ptr<Session> resume(Arcade& arcade, const std::string& id);

  const GameEntry& entry() const { return entry_; }
  const sim::Game& game() const { return run_.game(); }
  const sim::Setup& setup() const { return run_.setup(); }
  const store::Notes& notes() const { return notes_; }
  const std::string& id() const { return slot_.id(); }
  store::Board board() const { return {entry_.id, setup().mode, setup().custom || notes_.slowed}; }
  /// On its scoreboard, before this run.
  int32_t best_before() const { return best_before_; }
  const sim::Game* ghost() const { return ghost_ && entry_.profile.ghost_figure ? ghost_->game() : nullptr; }
  const RunPlan& plan() const { return plan_; }
  /// Those that this run earned, and no run before it.
  std::vector<const catalog::Achievement*> newly_earned() const;
  /// The first that no run has earned; null where there is none.
  const catalog::Achievement* next_to_earn() const;
  /// For playing again.
  RunPlan next_plan() const;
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
  void announce(const catalog::Achievement& achievement);
  void tell_split(const sim::Event& milestone);
  void store();

  Arcade& arcade_;
  const GameEntry& entry_;
  RunPlan plan_;
  sim::Run run_;
  store::SaveSlot slot_;
  store::Notes notes_;
  std::optional<session::Ghost> ghost_;
  std::set<std::string, std::less<>> earned_before_;
  int32_t best_before_;
  float unsaved_seconds_ = 0;
  int32_t saved_inputs_;
  bool rival_saved_ = false;
};

}  // namespace clew::arcade
