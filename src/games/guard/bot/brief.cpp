#include "games/guard/bot/brief.hpp"

#include "games/guard/rules/events.hpp"

namespace clew::guard {
namespace {

void pursue(Tactics& tactics, std::string_view event, int32_t count) {
  if (event == WallBroken::name) tactics.walls_wanted = std::max(tactics.walls_wanted, count);
  if (event == GrapeCollected::name) tactics.harvests = true;
  if (event == RoutGrew::name) tactics.hoards_roars = true;
}

void avoid(Tactics& tactics, std::string_view event, int32_t allow) {
  if (event == WallBroken::name) tactics.most_walls = std::min(tactics.most_walls, allow);
  if (event == Dashed::name) tactics.dashes = tactics.breaks_walls = false;
  if (event == TrapSet::name) tactics.digs = false;
  if (event == Roared::name) tactics.hoards_roars = true;
  if (event == Roared::name && allow == 0) tactics.roars = false;
}

}  // namespace

Tactics briefed(Tactics tactics, const sim::Trial& trial, const State& state) {
  tactics.breaks_walls = tactics.studies_the_map = true;
  std::vector<sim::Goal> goals{trial.goal, trial.medals.front()};
  if (tactics.skill != bots::Skill::novice) goals.insert(goals.end(), trial.medals.begin() + 1, trial.medals.end());
  for (const sim::Goal& goal : goals) {
    if (goal.deed) pursue(tactics, goal.deed->event, goal.count);
    if (goal.score > 0) tactics.poaches = true;
    if (goal.never) avoid(tactics, goal.never->event, goal.allow);
  }
  tactics.rams = !tactics.roars && tactics.dashes && state.has(siege::Gift::horns);
  return tactics;
}

}  // namespace clew::guard
