// A mode for two across the network: a rollback, and a clock that keeps level with the other seat's.
#include "catalog/game_list.hpp"
#include "net/match.hpp"

namespace clew::net {
namespace {

/// A little under two frames.
constexpr float seconds_between_shared_moves = 0.03F;
/// The seat that has to guess this many ticks further than the other slows down.
constexpr int32_t fair_lead = 6;
constexpr float giving_way = 0.92F;
constexpr float hurrying = 1.25F;
constexpr int32_t watchers_backlog = 12;
constexpr int32_t backlog_to_leap = 120;

class MatchForTwo final : public Match {
 public:
  explicit MatchForTwo(const MatchState& state)
      : Match(state, seconds_between_shared_moves), rollback_(make_rollback()) {}

  int32_t followed() const override { return state().yours.value_or(0); }
  const sim::Game& shown() const override { return rollback_.shown(); }
  const sim::Run& run(int32_t /*seat*/) const override { return rollback_.confirmed(); }
  bool is_over() const override { return shown().over(); }
  bool step(const Decide& decide) override { return age() >= 0 && rollback_.advance(decide); }

  float pace() const override {
    if (rollback_.backlog() > watchers_backlog) return hurrying;
    return lead() - their_lead() > fair_lead ? giving_way : 1;
  }

  void pass(float seconds) override {
    Match::pass(seconds);
    if (is_over()) return;
    for (const sim::Seat seat : sim::both_seats) {
      // A seat that has stopped with the game still going has quit.
      sim::InputLog& inputs = rollback_.inputs[seat];
      if (is_done(seat) && rollback_.confirmed().inputs().size() == inputs.size())
        inputs.add(sim::Inputs::asking(sim::Request::quit));
    }
    if (rollback_.backlog() <= backlog_to_leap) return;
    rollback_.jump();
    cut();
  }

 private:
  Rollback make_rollback() const {
    return {catalog::game_named(setup().game), setup(), {state().seats[0].bot, state().seats[1].bot}, state().yours};
  }

  sim::InputLog& inputs_of(int32_t seat) override { return rollback_.inputs[seat]; }

  int32_t lead() const override {
    const std::optional<int32_t> own = state().yours;
    if (!own || !state().seats[sim::other_seat(*own)].bot.empty()) return 0;
    return rollback_.inputs[*own].size() - rollback_.inputs[sim::other_seat(*own)].size();
  }

  void after_quit(int32_t place) override {
    if (rollback_.confirmed().inputs().size() > place) {
      const sim::BySeat<sim::InputLog> inputs = rollback_.inputs;
      rollback_ = make_rollback();
      rollback_.inputs = inputs;
    }
    rollback_.jump();
    cut();
  }

  Rollback rollback_;
};

}  // namespace

std::shared_ptr<Match> open_for_two(const MatchState& state) { return std::make_shared<MatchForTwo>(state); }

}  // namespace clew::net
