#include "games/guard/view/advice.hpp"

#include "games/guard/rules/needs.hpp"
#include "games/guard/rules/refusal.hpp"
#include "games/guard/view/sisters/advice.hpp"
#include "games/guard/view/warnings.hpp"

namespace clew::guard {

void advise(stage::Prompts& prompts, const Sight& sight, bool may_roar) {
  if (sight.is_phaedras()) return advise_phaedra(prompts, sight);
  const Day& day = sight.day();
  const Point at = day.minotaur.position;
  constexpr Ticks after_the_banner = seconds(3);
  const auto can_hear = [&](const Admirer& it) { return in_earshot(sight, it); };
  const auto is_low = [&](Need need) { return portions_left(sight.config.tuning.needs, day, need) <= 2; };
  const auto prompt_for = [](Need need) { return "guard.prompts." + std::string(name_of(need)); };
  const auto is_at_hand = [&](Tile crack) {
    return !is_open(day.walls, crack) && within(centre_of(crack), at, 1.6_fx);
  };

  if (std::ranges::any_of(day.admirers, can_hear) && may_roar)
    prompts.offer(sight.state.siege ? "guard.prompts.herd" : "guard.prompts.roar", sight.state.siege ? 2 : 6);
  if (count_kneeling(day) > 0 && count_kneeling(sight.before) == 0 && !sight.maze().in_precinct(maze::tile_at(at))) {
    prompts.offer("guard.prompts.kneeling", 3);
  }
  if (count_kneeling(day) == 0) prompts.withdraw("guard.prompts.kneeling");
  for (const Need need : every<Need>) {
    if (!is_low(need)) prompts.withdraw(prompt_for(need));
  }
  if (!prompts.idle()) return;
  if (!sight.state.siege && !sight.config.trial && sight.state.level > 1 && day.clock == after_the_banner)
    prompts.offer("guard.prompts.night", 2);
  if (sight.state.level == 1) prompts.offer("guard.prompts.move", 1, 6);
  if (std::ranges::any_of(sight.maze().cracks, is_at_hand)) prompts.offer("guard.prompts.crack", 2);
  const bool pits_are_new = sight.config.trial ? sight.config.has_traps(sight.state.level)
                                               : sight.state.level == (sight.state.siege ? 2 : first_day_of_traps);
  if (pits_are_new && !sight.maze().in_precinct(maze::tile_at(at))) prompts.offer("guard.prompts.pit", 2);
  if (sight.state.sisters) return advise_her_brother(prompts, sight);
  const bool fed_until_dusk = day.needs[index_of(Need::her_food)] > sight.left_today();
  if (fed_until_dusk && count_kneeling(day) == 0 && prompts.idle()) prompts.offer("guard.prompts.fed", 1, 7);
  for (const Need need : every<Need>) {
    if (need == Need::her_food && fed_until_dusk) continue;
    if (is_low(need)) prompts.offer(prompt_for(need), 2);
  }
}

}  // namespace clew::guard
