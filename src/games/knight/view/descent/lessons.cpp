#include "games/knight/view/descent/lessons.hpp"

namespace clew::knight::descent {
namespace {

std::string lesson(std::string_view name) { return std::string("knight.lessons.").append(name); }

/// Each enemy and hazard is explained when it is near and nothing else is being said.
void introduce(stage::Prompts& prompts, const State& state) {
  const maze::Area near = maze::Area::around(state.knight.body.tile, 3);
  for (const Enemy& enemy : state.floor.enemies) {
    if (prompts.idle() && near.contains(enemy.body.tile)) prompts.offer(lesson(name_of(enemy.kind)));
  }
  for (const Tile tile : near) {
    const Ground ground = state.floor.ground_at(tile);
    if (prompts.idle() && ground != Ground::plain) prompts.offer(lesson(name_of(ground)));
  }
}

}  // namespace

void teach(stage::Prompts& prompts, const Sight& sight, std::span<const Event> events) {
  const State& state = sight.state;
  if (state.knight.action == KnightAction::turning) prompts.retire(lesson("move"));
  for (const Event& event : events) {
    if (std::holds_alternative<Linked>(event)) prompts.offer(lesson("chain"));
    if (std::holds_alternative<Hurt>(event) || std::holds_alternative<Blocked>(event))
      prompts.offer(lesson("parry"), 3);
    if (std::holds_alternative<Parried>(event)) {
      prompts.retire(lesson("parry"));
      prompts.offer(lesson("riposte"));
    }
    if (std::holds_alternative<DoorLocked>(event)) prompts.warn("knight.prompts.locked", 3);
  }
  if (is_urgent(state) && !is_urgent(sight.before)) prompts.warn(lesson("hurry"));
  if (prompts.idle() && is_just_begun(sight.config, sight.before)) prompts.offer(lesson("move"));
  introduce(prompts, state);
}

}  // namespace clew::knight::descent
