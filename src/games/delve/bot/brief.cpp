#include "games/delve/bot/brief.hpp"

namespace clew::delve {
namespace {

bool lists(const std::vector<std::string_view>& deeds, std::string_view id) {
  return std::ranges::count(deeds, id) > 0;
}

}  // namespace

Brief::Brief(const sim::Referee* referee, bots::Skill skill) : skill_(skill) {
  if (referee == nullptr) return;
  for (const sim::Medal medal : every<sim::Medal>) {
    if (medal > (skill == bots::Skill::novice ? sim::Medal::none : referee->within_reach())) break;
    const sim::Goal& goal = referee->goal(medal);
    if (goal.deed && referee->counts(medal).done < goal.count) wanted_.emplace_back(goal.deed->id);
    if (!goal.never) continue;
    limited_.emplace_back(goal.never->id);
    if (referee->counts(medal).forbidden >= goal.allow) used_up_.emplace_back(goal.never->id);
  }
}

Tactics Brief::applied_to(Tactics tactics) const {
  if (lists(limited_, "step")) tactics.detour = 0;
  if (lists(used_up_, "lair") || lists(limited_, "wound")) tactics.lair_health = more_than_full_health;
  if (lists(wanted_, "lair")) tactics.errands.push_back(SiteKind::static_monster);
  if (lists(wanted_, "answer")) tactics.errands.push_back(SiteKind::event);
  return tactics;
}

bool Brief::knows_the_map() const { return skill_ >= bots::Skill::expert && lists(limited_, "step"); }

bool Brief::rules_out(const Choice& choice) const {
  return (choice.act == Act::drink && lists(used_up_, "potion")) ||
         (choice.act == Act::rest && lists(used_up_, "rest"));
}

}  // namespace clew::delve
