#include "games/knight/view/advice.hpp"

#include "games/knight/rules/blows.hpp"
#include "games/knight/rules/knight.hpp"

namespace clew::knight {
namespace {

/// Whether it is safe to stand still with the shield down.
bool is_calm(const State& state) {
  return std::ranges::none_of(state.floor.enemies,
                              [](const Enemy& it) { return it.chasing || it.action == EnemyAction::winding_up; }) &&
         state.floor.balls.empty();
}

bool faces_enemy(const State& state) {
  return has_enemy(state.floor, step(state.knight.body.tile, state.knight.body.facing));
}

}  // namespace

void advise(stage::Prompts& prompts, const Sight& sight, std::span<const Event> events) {
  const auto tip = [](const char* name) { return std::string("knight.prompts.") + name; };
  for (const Event& event : events) {
    if (std::holds_alternative<AntNoticed>(event)) prompts.offer(tip("attack"), 2);
    if (std::holds_alternative<EnemyDefeated>(event)) prompts.retire(tip("attack"));
    if (std::holds_alternative<Hurt>(event)) prompts.offer(tip("shield"), 3);
    if (std::holds_alternative<Blocked>(event)) {
      prompts.retire(tip("shield"));
      if (sight.state.knight.body.tile != sight.before.knight.body.tile) prompts.offer(tip("shoved"));
    }
    if (std::holds_alternative<BallThrown>(event)) prompts.offer(tip("ball"));
    if (std::holds_alternative<DoorLocked>(event)) prompts.warn(tip("locked"), 3);
  }
  const State& state = sight.state;
  if (state.knight.action == KnightAction::turning) prompts.retire(tip("move"));
  if (state.hands.held.has(sim::Button::down) && !state.knight.shield) prompts.offer(tip("back"), 2);
  if (state.ticks_left == last_minute) prompts.warn(tip("hurry"), 3);
  if (is_late(state) && !is_late(sight.before) && state.level < last_floor && !state.floor.drawn)
    prompts.warn(tip("late"), 2);
  const bool calm = is_calm(state);
  if (!calm) {
    prompts.withdraw(tip("compass"));
    prompts.withdraw(tip("stairs"));
  }
  if (state.floor.has_key) prompts.retire(tip("compass"));
  if (compass(state)) prompts.retire(tip(state.floor.has_key ? "stairs" : "compass"));
  if (state.knight.shield && state.knight.action == KnightAction::bumping && faces_enemy(state) &&
      state.hands.newest == sim::Button::up) {
    prompts.offer(tip("lower"), 2);
  }
  if (!prompts.idle()) return;
  if (state.knight.hp == full_health && std::ranges::count(state.floor.potions, state.knight.body.tile) > 0)
    prompts.offer(tip("potion"));
  const Ticks played = time_limit - state.ticks_left;
  if (played < seconds(1)) prompts.offer(tip("move"), 1, 6);
  if (calm && played > seconds(6) && state.level == 1)
    prompts.offer(tip(state.floor.has_key ? "stairs" : "compass"), 2);
  if (state.level == 2 && !state.floor.has_key) prompts.offer(tip("prize"), 1, 6);
  if (state.level == 2 && state.floor.has_key) prompts.offer(tip("sidestep"));
}

}  // namespace clew::knight
