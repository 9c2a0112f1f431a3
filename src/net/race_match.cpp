// A race needs no waiting: one's own game runs by the clock, and the others follow their inputs, a little late.
#include <algorithm>

#include "catalog/game_list.hpp"
#include "net/match.hpp"
#include "sim/race.hpp"

namespace clew::net {
namespace {

constexpr float seconds_between_race_moves = 0.25F;
/// A racer with more than this waiting is played faster, and with far more is played unseen.
constexpr int32_t easy_backlog = 40;
constexpr int32_t hopeless_backlog = 180;
constexpr float catching_up = 1.5F;
constexpr int32_t most_ticks_a_frame = 900;
/// A racer who has finished stays in the picture this long.
constexpr float seconds_on_finisher = 3;

class RaceMatch final : public Match {
 public:
  explicit RaceMatch(const MatchState& state)
      : Match(state, seconds_between_race_moves), followed_(state.yours.value_or(0)) {
    for (const MatchSeat& seat : state.seats) {
      const Seed seed = setup().seed + racers_.size();
      racers_.push_back({sim::Run(game_.rules, setup()), seat.bot.empty() ? nullptr : game_.make_bot(seat.bot, seed)});
    }
  }

  int32_t followed() const override { return followed_; }
  const sim::Game& shown() const override { return run(followed_).game(); }
  const sim::Run& run(int32_t seat) const override { return racers_[seat].run; }
  bool is_over() const override {
    return std::ranges::all_of(racers_, [](const Racer& it) { return it.run.game().over(); });
  }
  float pace() const override { return backlog(followed_) > easy_backlog ? catching_up : 1; }

  bool step(const Decide& decide) override {
    Racer& racer = racers_[followed_];
    if (age() < 0 || shown().over()) return false;
    if (followed_ == state().yours && racer.run.inputs().size() == racer.inputs.size()) racer.inputs.add(decide());
    return step_racer(followed_);
  }

  void pass(float seconds) override {
    Match::pass(seconds);
    for (int32_t seat = 0; seat < seat_count(); ++seat) {
      Racer& racer = racers_[seat];
      const bool is_far_behind = backlog(seat) > (seat == state().yours ? 0 : hopeless_backlog) || is_decided();
      if (seat == followed_ && !is_far_behind) continue;
      racer.owed += seconds * ticks_per_second * (backlog(seat) > easy_backlog ? catching_up : 1);
      if (is_far_behind) racer.owed = most_ticks_a_frame;
      const int32_t before = racer.run.inputs().size();
      while (racer.owed >= 1 && step_racer(seat)) racer.owed -= 1;
      racer.owed = std::min(racer.owed, 1.F);
      if (seat == followed_ && racer.run.inputs().size() != before) cut();
    }
    on_finisher_ = shown().over() ? on_finisher_ + seconds : 0;
    if (on_finisher_ > seconds_on_finisher) follow_next();
  }

  void follow_next() override {
    if (is_playing() || is_decided()) return;
    for (int32_t step = 1; step < seat_count(); ++step) {
      const int32_t seat = (followed_ + step) % seat_count();
      if (run(seat).game().over()) continue;
      followed_ = seat;
      return cut();
    }
  }

 private:
  struct Racer {
    sim::Run run;
    std::unique_ptr<sim::Player> bot;
    sim::InputLog inputs;
    /// In ticks.
    float owed = 0;
  };

  sim::InputLog& inputs_of(int32_t seat) override { return racers_[seat].inputs; }

  void after_quit(int32_t place) override {
    Racer& own = racers_[followed_];
    if (own.run.inputs().size() > place) {
      own.run = sim::Run(game_.rules, setup());
      cut();
    }
    while (step_racer(followed_)) {
    }
  }

  /// Every person has finished, so there is nothing left to wait for.
  bool is_decided() const {
    for (int32_t seat = 0; seat < seat_count(); ++seat) {
      if (!racers_[seat].bot && !run(seat).game().over()) return false;
    }
    return true;
  }

  int32_t backlog(int32_t seat) const {
    const Racer& racer = racers_[seat];
    if (racer.run.game().over()) return 0;
    return (racer.bot ? static_cast<int32_t>(age() * ticks_per_second) : racer.inputs.size()) -
           racer.run.inputs().size();
  }

  bool step_racer(int32_t seat) {
    Racer& racer = racers_[seat];
    const sim::Game& game = racer.run.game();
    if (game.over()) return false;
    if (racer.bot && (backlog(seat) > 0 || is_decided())) {
      racer.run.step(racer.bot->decide(game));
    } else if (backlog(seat) > 0) {
      racer.run.step(racer.inputs[racer.run.inputs().size()]);
    } else if (is_done(seat)) {
      racer.run.quit();
    } else {
      return false;
    }
    if (game.tick() >= sim::race_time && !game.over()) racer.run.quit();
    return true;
  }

  const sim::GameDefinition& game_ = catalog::game_named(setup().game);
  std::vector<Racer> racers_;
  int32_t followed_;
  float on_finisher_ = 0;
};

}  // namespace

std::shared_ptr<Match> open_race(const MatchState& state) { return std::make_shared<RaceMatch>(state); }

}  // namespace clew::net
