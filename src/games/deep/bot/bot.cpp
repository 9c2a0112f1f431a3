#include "games/deep/bot/bot.hpp"

#include "bots/mistakes.hpp"
#include "bots/reaction.hpp"
#include "games/deep/bot/steering.hpp"
#include "games/deep/rules/creatures.hpp"
#include "games/deep/rules/fish.hpp"
#include "games/deep/rules/rules.hpp"
#include "sim/game_of.hpp"

namespace clew::deep {
namespace {

constexpr Ticks look_round_every = 6;
constexpr Ticks steer_every = 3;
constexpr Ticks wrong_move_ticks = 9;
constexpr Ticks patience = seconds(25);
constexpr int32_t low_health = 50;

class Bot final : public sim::Player {
 public:
  Bot(bots::Skill skill, Seed seed) : skill_(skill), reaction_(skill), mistakes_(skill, seed) {}

  sim::Input decide(const sim::Game& game) override {
    const auto& playing = sim::Playing<Rules>::of(game);
    const Config& config = playing.config();
    const State& state = playing.state();
    const bool all_seeing = skill_ == bots::Skill::perfect;
    const bool looks_round = all_seeing ? !known_ : clock_ % look_round_every == 0;
    if (!known_) known_.emplace(skill_, config.reef);
    known_->learn(reaction_.pass(perceive(config, state, looks_round, all_seeing)));

    since_egg_ = state.collected == eggs_ ? since_egg_ + 1 : 0;
    eggs_ = state.collected;
    if (clock_ % look_round_every == 0) route_ = navigator_.plan(config.tuning, *known_, situation(config, state));
    count_down(committed_);
    if (clock_++ % steer_every == 0 && committed_ == 0) {
      change_to(best_move(config.tuning, *known_, state.fish, route_, move_));
    }
    return keys_of(move_);
  }

 private:
  Situation situation(const Config& config, const State& state) const {
    const Fixed pace = difficulty_at(config.tuning, state.collected).enemy_speed;
    return {state.fish, speed_of(config.tuning, Kind::angler, pace),
            tactics_of(skill_).goes_to_heal && can_heal(config.tuning, state) && state.fish.hp <= low_health,
            since_egg_ > patience};
  }

  /// Each change of keys is a decision, which may be late or wrong.
  void change_to(int32_t move) {
    if (move == move_) return;
    switch (mistakes_.draw()) {
      case bots::Mistake::none: move_ = move; break;
      case bots::Mistake::late: committed_ = bots::limits_of(skill_).reaction; break;
      case bots::Mistake::wrong:
        move_ = mistakes_.instead_of(move, move_count);
        committed_ = wrong_move_ticks;
    }
  }

  bots::Skill skill_;
  bots::Reaction<Percept> reaction_;
  bots::Mistakes mistakes_;
  std::optional<Knowledge> known_;
  Navigator navigator_;
  Route route_;
  int32_t move_ = 0;
  int32_t eggs_ = 0;
  Ticks clock_ = 0;
  Ticks committed_ = 0;
  Ticks since_egg_ = 0;
};

}  // namespace

std::unique_ptr<sim::Player> make_bot(std::string_view name, Seed seed) {
  return std::make_unique<Bot>(from_name<bots::Skill>(name).value(), seed);
}

}  // namespace clew::deep
