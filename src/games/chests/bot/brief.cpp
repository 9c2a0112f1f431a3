#include "games/chests/bot/brief.hpp"

#include "games/chests/rules/rules.hpp"
#include "sim/game_of.hpp"

namespace clew::chests {

bool wants_more_chests(const sim::Game& game, bots::Skill skill) {
  const sim::Referee* referee = game.referee();
  if (referee == nullptr || count_of(sim::Playing<Rules>::of(game).state().ids, Id::chest) == 0) return false;
  const sim::Medal aim = skill == bots::Skill::novice ? sim::Medal::none : referee->within_reach();
  return std::ranges::any_of(every<sim::Medal>, [&](sim::Medal medal) {
    const sim::Goal& goal = referee->goal(medal);
    return medal <= aim && goal.deed && referee->counts(medal).done < goal.count &&
           (goal.deed->event == ChestOpened::name || goal.deed->event == HoardDoubled::name);
  });
}

}  // namespace clew::chests
