#include "games/knight/bot/brief.hpp"

#include "games/knight/rules/events.hpp"

namespace clew::knight {

Tactics briefed(Tactics tactics, const Tuning& tuning, const sim::Trial& trial) {
  std::vector<sim::Goal> goals{trial.goal};
  if (tactics.skill != bots::Skill::novice) goals.insert(goals.end(), trial.medals.begin(), trial.medals.end());
  const auto asks = [&](std::string_view event) {
    return std::ranges::any_of(goals, [&](const sim::Goal& it) { return it.deed && it.deed->event == event; });
  };
  const auto forbids = [&](std::string_view event) {
    return std::ranges::any_of(goals, [&](const sim::Goal& it) { return it.never && it.never->event == event; });
  };
  if (asks(EnemyDefeated::name) || asks(descent::Linked::name)) {
    tactics.hunting_range = anywhere;
    tactics.watches_clock = false;
  } else if (forbids(EnemyDefeated::name)) {
    tactics.hunting_range = 0;
    tactics.spares = tactics.avoids_fights = tactics.travels_shielded = true;
  }
  if (forbids(AntNoticed::name)) {
    tactics.hunting_range = 0;
    tactics.sleepers_berth = tuning.ant.notice_distance;
  }
  if (forbids(Blocked::name)) tactics.wizards_berth = tuning.wizard.range;
  tactics.returns_balls = asks(descent::Parried::name) || std::ranges::any_of(goals, [](const sim::Goal& it) {
                            return it.deed && it.deed->where == Value::map({{"cause", name_of(descent::Cause::ball)}});
                          });
  return tactics;
}

}  // namespace clew::knight
