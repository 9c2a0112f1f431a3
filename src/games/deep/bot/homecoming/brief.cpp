#include "games/deep/bot/homecoming/brief.hpp"

#include "games/deep/rules/events.hpp"

namespace clew::deep {

Habits briefed(Habits habits, const sim::Trial& trial) {
  const auto read = [&](const sim::Goal& goal) {
    const auto forbids = [&](std::string_view event) { return goal.never && goal.never->event == event; };
    habits.aim = std::max(habits.aim, goal.score);
    if (forbids(Darted::name)) habits.darts = false;
    if (forbids(Noticed::name)) habits.dousing = Dousing::wary;
    if (forbids(Snapped::name)) habits.minds_shrimps = true;
    // Only a hunter that is after the fish can be led anywhere.
    if (goal.deed && goal.deed->event == Foiled::name) habits.dousing = Dousing::never;
  };
  read(trial.goal);
  if (habits.skill != bots::Skill::novice) std::ranges::for_each(trial.medals, read);
  return habits;
}

}  // namespace clew::deep
