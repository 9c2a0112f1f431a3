#include "games/deep/bot/pilot.hpp"

#include "games/deep/rules/creatures.hpp"
#include "games/deep/rules/fish.hpp"
#include "games/deep/rules/homecoming/moves.hpp"
#include "games/deep/rules/hunt/quarry.hpp"
#include "games/deep/rules/hunt/senses.hpp"

namespace clew::deep {
namespace {

constexpr Ticks look_round_every = 6;
constexpr Ticks steer_every = 3;
constexpr Ticks wrong_move_ticks = 9;
constexpr Ticks patience = seconds(25);
constexpr Fixed heeded_reach = 3.4_fx;
constexpr int32_t low_health = 50;

}  // namespace

sim::Input Pilot::decide(const Config& config, const State& state, Errand errand) {
  const bool all_seeing = skill_ == bots::Skill::perfect;
  const bool looks_round = all_seeing ? !known_ : clock_ % look_round_every == 0;
  if (!known_) known_.emplace(skill_, config.reef);
  known_->learn(reaction_.pass(perceive(config, state, looks_round, all_seeing)));
  if (care_ == Care::reckless) known_->enemies.clear();
  // An angler that sits on the anemone cannot bite, and must not keep the fish from home.
  if (state.hunt)
    std::erase_if(known_->enemies, [&](const Sighting& it) {
      return it.creature.kind == Kind::angler && is_sheltered(config, it.creature.at);
    });
  // One that always knows where the angler is would otherwise give up half the reef to it.
  if (all_seeing && state.hunt)
    std::erase_if(known_->enemies,
                  [&](const Sighting& it) { return !within(it.creature.at, state.fish.at, heeded_reach); });

  since_egg_ = state.collected == eggs_ ? since_egg_ + 1 : 0;
  eggs_ = state.collected;
  if (clock_ % look_round_every == 0)
    route_ = navigator_.plan(config.tuning, *known_, situation(config, state, errand));
  count_down(committed_);
  if (clock_++ % steer_every == 0 && committed_ == 0) {
    change_to(best_move(config.tuning, *known_, situation(config, state, errand), route_, move_));
  }
  return keys_of(move_);
}

Situation Pilot::situation(const Config& config, const State& state, Errand errand) const {
  const Fixed pace = difficulty_at(config.tuning, state.collected).enemy_speed;
  Fixed fastest;
  for (const Sighting& it : known_->enemies) {
    if (!is_hunter(it.creature.kind)) continue;
    Creature hunter = it.creature;
    // A lure with no mark over it belongs to a hunter that has noticed nothing.
    if (state.homecoming && !hunter.mind) hunter.mind = Mind{};
    fastest = std::max(fastest, speed_of(config.tuning, hunter.kind, pace) * zeal_of(config.tuning, hunter));
  }
  return {state.fish,
          fastest,
          tactics_of(skill_).goes_to_heal && can_heal(config.tuning, state) && state.fish.hp <= low_health,
          since_egg_ > patience,
          state.hunt ? laden_pace(config.tuning, state) : pace_of(config.tuning, state),
          errand};
}

/// Each change of keys is a decision, which may be late or wrong.
void Pilot::change_to(int32_t move) {
  if (move == move_) return;
  switch (mistakes_.draw()) {
    case bots::Mistake::none: move_ = move; break;
    case bots::Mistake::late: committed_ = bots::limits_of(skill_).reaction; break;
    case bots::Mistake::wrong: move_ = mistakes_.instead_of(move, move_count); committed_ = wrong_move_ticks;
  }
}

}  // namespace clew::deep
