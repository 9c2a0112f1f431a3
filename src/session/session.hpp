// A person's run while it is being played: it counts, earns, races, saves as it goes, and is stored when it ends.
#pragma once

#include "session/ghost.hpp"
#include "session/host.hpp"
#include "session/run_plan.hpp"
#include "sim/run.hpp"
#include "store/saves.hpp"
#include "store/standings.hpp"

namespace clew::session {

class Session {
 public:
  /// Takes over `run` at whatever tick it has reached.
  Session(Host& host, RunPlan plan, sim::Run run, store::SaveSlot slot, store::Notes notes);
  Session(const Session&) = delete;
  /// Suspends a run that is still going.
  ~Session();  // NOLINT(bugprone-exception-escape)

  static std::shared_ptr<Session> start(Host& host, const RunPlan& plan);
  static std::shared_ptr<Session> take_over(Host& host, RunPlan plan, sim::Run run);
  /// Null if the save is gone, damaged, or open in another window.
  static std::shared_ptr<Session> resume(Host& host, const std::string& id);

  const sim::Game& game() const { return run_.game(); }
  const sim::Setup& setup() const { return run_.setup(); }
  const sim::InputLog& inputs() const { return run_.inputs(); }
  const std::string& id() const { return slot_.id(); }
  const RunPlan& plan() const { return plan_; }
  /// With the player's name and the time.
  store::Notes notes() const;
  store::Record record() const { return store::record_of(id(), setup(), game().result(), notes()); }
  sim::Replay replay() const;
  catalog::Board board() const { return record().board(); }
  /// On its scoreboard, before this run.
  int32_t best_before() const { return best_before_; }
  /// Null where none is being raced, or once its run has ended.
  const sim::Game* ghost() const { return ghost_ ? ghost_->game() : nullptr; }
  /// The seats that people sit in.
  std::vector<sim::Seat> people() const;
  /// Whether it was ended for being as long as a run can be.
  bool is_at_limit() const { return run_.is_at_limit(); }

  /// Those that this run earned, and no run before it.
  std::vector<const catalog::Achievement*> newly_earned() const;
  /// The first that no run has earned; null where there is none.
  const catalog::Achievement* next_to_earn() const;
  /// For playing again.
  RunPlan next_plan() const;

  /// Bots fill in their own seats.
  void step(const sim::Inputs& people);
  /// Saves, if it is time to.
  void pass(float seconds);
  void save();
  void quit() { step(sim::Inputs::asking(sim::Request::quit)); }
  /// Goes on from a lost run as a new record, so that the lost one stays.
  void retry();

 private:
  void remind_bots();
  void store();
  void save_retry();
  void carry_over(store::Notes& notes) const;

  Host& host_;
  const sim::GameDefinition& definition_;
  std::vector<catalog::Achievement> achievements_ = catalog::load_achievements(definition_);
  RunPlan plan_;
  sim::Run run_;
  sim::BotSeats bots_{definition_, setup(), plan_.bots, setup().seed};
  store::SaveSlot slot_;
  /// Holds a lost run as it would be after a retry, so that leaving its end screen loses nothing.
  std::optional<store::SaveSlot> retry_slot_;
  /// `progress_` has the counts and achievements as they are now.
  store::Notes notes_;
  catalog::Progress progress_;
  std::optional<Ghost> ghost_;
  std::set<std::string, std::less<>> earned_before_;
  int32_t best_before_;
  float unsaved_seconds_ = 0;
  int32_t saved_inputs_;
  bool rival_saved_ = false;
};

}  // namespace clew::session
