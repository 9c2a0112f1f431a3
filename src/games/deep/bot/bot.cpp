#include "games/deep/bot/bot.hpp"

#include <algorithm>

#include "games/deep/bot/homecoming/captain.hpp"
#include "games/deep/bot/tricks.hpp"
#include "games/deep/rules/rules.hpp"
#include "sim/game_of.hpp"

namespace clew::deep {
namespace {

using Playing = sim::Playing<Rules>;

class LimitedBot final : public sim::Player {
 public:
  LimitedBot(const Habits& habits, Seed seed) : captain_(habits, seed) {}

  sim::Input decide(const sim::Game& game) override {
    if (const sim::Referee* referee = game.referee()) captain_.read(referee->trial());
    return captain_.decide(Playing::of(game).config(), Playing::of(game).state());
  }

 private:
  Captain captain_;
};

/// Plays the next seconds on a copy of the game. If they hurt, it tries them again with random detours first.
class PerfectBot final : public sim::Player {
 public:
  explicit PerfectBot(Seed seed)
      : captain_(habits_of(bots::Skill::perfect), seed), random_(Random::stream(seed, "detours")) {}

  sim::Input decide(const sim::Game& game) override {
    if (const sim::Referee* referee = game.referee()) captain_.read(referee->trial());
    if (next_ == plan_.size()) plan(Playing::of(game).config(), Playing::of(game).state());
    return plan_[next_++];
  }

 private:
  static constexpr Ticks foresight = seconds(6);
  static constexpr Ticks kept = seconds(2);
  static constexpr Ticks longest_leg = 50;
  static constexpr int32_t most_tries = 24;

  struct Trial {
    std::vector<sim::Input> inputs;
    /// As it is once the inputs are played.
    Captain captain;
    int32_t damage = 0;
  };

  /// Gives up once the damage reaches `limit`.
  Trial try_out(const Config& config, State state, Ticks detour, int32_t limit) {
    Trial trial{{}, captain_};
    Captain captain = captain_;
    Events events;
    sim::Input stray;
    for (Ticks tick = 0; tick < foresight && trial.damage < limit && !Rules::outcome(state); ++tick) {
      if (tick % longest_leg == 0 && tick < detour) stray = keys_of(random_.below(move_count));
      const sim::Input meant = captain.decide(config, state);
      const sim::Input input = tick < detour && meant.choice == sim::no_choice ? stray : meant;
      const int32_t hp = state.fish.hp;
      events.clear();
      Rules::step(config, state, input, events);
      trial.damage += state.fish.hp == 0 ? full_health : std::max(0, hp - state.fish.hp);
      if (tick < kept) trial.inputs.push_back(input);
      if (tick == kept - 1) trial.captain = captain;
    }
    return trial;
  }

  void plan(const Config& config, const State& state) {
    Trial best = try_out(config, state, 0, INT32_MAX);
    for (int32_t attempt = 0; attempt < most_tries && best.damage > 0; ++attempt) {
      Trial other = try_out(config, state, random_.between(1, kept), best.damage);
      if (other.damage < best.damage) best = std::move(other);
    }
    captain_ = std::move(best.captain);
    plan_ = std::move(best.inputs);
    if (plan_.empty()) plan_.emplace_back();
    next_ = 0;
  }

  Captain captain_;
  Random random_;
  std::vector<sim::Input> plan_;
  size_t next_ = 0;
};

}  // namespace

std::unique_ptr<sim::Player> make_bot(std::string_view name, Seed seed) {
  if (const std::optional<Trick> trick = from_name<Trick>(name)) return make_trickster(*trick, seed);
  if (const std::optional<Quirk> quirk = from_name<Quirk>(name))
    return std::make_unique<LimitedBot>(habits_of(*quirk), seed);
  const bots::Skill skill = from_name<bots::Skill>(name).value();
  if (skill == bots::Skill::perfect) return std::make_unique<PerfectBot>(seed);
  return std::make_unique<LimitedBot>(habits_of(skill), seed);
}

}  // namespace clew::deep
