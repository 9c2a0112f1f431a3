// A room's match as one Clew plays or watches it. Only inputs and hashes come and go.
#pragma once

#include <deque>

#include "net/protocol.hpp"
#include "net/rollback.hpp"

namespace clew::net {

class Match {
 public:
  /// A race, or a mode for two. Throws an Error for one that this Clew cannot play.
  static std::shared_ptr<Match> open(const MatchState& state);
  Match(const Match&) = delete;
  virtual ~Match() = default;

  const sim::Setup& setup() const { return setup_; }
  /// Its seats have no inputs here.
  const MatchState& state() const { return state_; }
  int32_t seat_count() const { return static_cast<int32_t>(state_.seats.size()); }
  /// In seconds; negative in the countdown.
  float age() const { return age_; }
  /// Whether another Clew has worked out a different game from the same inputs.
  bool is_out_of_step() const { return out_of_step_; }

  /// The seat whose picture is shown: one's own while it plays, and otherwise another's.
  virtual int32_t followed() const = 0;
  virtual const sim::Game& shown() const = 0;
  /// Goes up whenever `shown` is another game or has leapt, so that its view must be made afresh.
  int32_t cuts() const { return cuts_; }
  /// A seat's game as far as it is sure. In a mode for two, both have the same.
  virtual const sim::Run& run(int32_t seat) const = 0;
  virtual bool is_over() const = 0;
  bool is_playing() const { return state_.yours && !run(*state_.yours).game().over() && !left_; }

  /// Once a frame. It moves on all that is not shown.
  virtual void pass(float seconds);
  /// Once a frame, while someone is at the controls. A seat that nobody attends falls silent, and so is ended.
  void attend() { attended_ = true; }
  /// One tick of what is shown. False, with nothing done, while it must wait.
  virtual bool step(const Decide& decide) = 0;
  /// How fast the picture's clock should run to keep up with the others; about 1.
  virtual float pace() const = 0;
  /// Ends one's own part.
  void give_up();
  /// Shows another seat, where there is one to show.
  virtual void follow_next() {}

  /// Both throw an Error for what cannot be right.
  void hear(const Moves& moves);
  /// After a cut: takes what was missed, and sends again what the server lacks.
  void catch_up(const MatchState& state);
  /// What there is to send, if it is time to.
  std::optional<Moves> take_moves();

 protected:
  Match(const MatchState& state, float seconds_between_moves);

  virtual sim::InputLog& inputs_of(int32_t seat) = 0;
  /// One's own inputs have been given a quit at `place`, and any after it taken away.
  virtual void after_quit(int32_t place) = 0;
  void cut() { ++cuts_; }
  bool is_done(int32_t seat) const { return state_.seats[seat].done; }
  /// How many ticks one's own inputs are ahead of the other's, and the same as the other sees it.
  virtual int32_t lead() const { return 0; }
  int32_t their_lead() const { return their_lead_; }

 private:
  struct Claim {
    int32_t seat;
    int32_t second;
    uint32_t hash;
  };

  void add_inputs(int32_t seat, int32_t from, const std::string& text);
  void quit_at(int32_t place);
  void check_claims();

  MatchState state_;
  sim::Setup setup_;
  float age_;
  float seconds_between_moves_;
  float since_moves_ = 0;
  /// How many of one's own inputs the server has been sent.
  int32_t sent_ = 0;
  bool sent_done_ = false;
  bool left_ = false;
  bool attended_ = false;
  int32_t their_lead_ = 0;
  int32_t cuts_ = 0;
  std::deque<Claim> claims_;
  bool out_of_step_ = false;
};

/// Each seat plays a game of its own.
std::shared_ptr<Match> open_race(const MatchState& state);
std::shared_ptr<Match> open_for_two(const MatchState& state);

/// The seats of a race, the leader first.
std::vector<int32_t> standings(const Match& match);

}  // namespace clew::net
