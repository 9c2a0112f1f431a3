#include "games/guard/view/sisters/advice.hpp"

#include "games/guard/rules/admirers.hpp"
#include "games/guard/rules/footing.hpp"
#include "games/guard/rules/needs.hpp"
#include "games/guard/rules/refusal.hpp"
#include "games/guard/rules/sisters/lures.hpp"

namespace clew::guard {

void advise_phaedra(stage::Prompts& prompts, const Sight& sight) {
  const Day& day = sight.day();
  const sisters::Phaedra& her = sight.state.sisters->phaedra;
  const Ticks food = day.needs[index_of(Need::her_food)];
  const bool is_hungry =
      portions_left(sight.config.tuning.needs, day, Need::her_food) <= 2 && food < sight.left_today();
  const bool has_train = sisters::count_train(day) > 0;
  const bool in_court = sight.maze().in_court(maze::tile_at(her.position));
  const auto would_hear = [&](const Admirer& it) {
    return !it.lure && !it.is_scared() && !is_hidden(sight.maze(), it) &&
           within(it.position(), her.position, sight.config.tuning.sisters->call_reach);
  };
  const auto is_at_hand = [&](Tile crack) {
    return is_cracked(sight.maze(), day.walls, crack) && within(centre_of(crack), her.position, 1.6_fx);
  };
  const auto tip = [&](const std::string& key, bool holds, int times) {
    if (!holds)
      prompts.withdraw(key);
    else if (prompts.idle())
      prompts.offer(key, times);
  };

  if (her.veiled) prompts.retire("guard.prompts.veil");
  if (sight.state.level == 1 && prompts.idle()) prompts.offer("guard.prompts.run", 1, 6);
  tip("guard.prompts.pick", is_hungry && her.carried == 0, 3);
  tip("guard.prompts.serve", her.carried > 0, 3);
  tip("guard.prompts.lead", has_train, 3);
  tip("guard.prompts.veil", has_train && her.carried > 0, 2);
  tip("guard.prompts.call", !in_court && her.call_wait == 0 && std::ranges::any_of(day.admirers, would_hear), 3);
  tip("guard.prompts.call_away", count_kneeling(day) > 0, 2);
  if (prompts.idle() && std::ranges::any_of(sight.maze().cracks, is_at_hand)) prompts.offer("guard.prompts.slip", 2);
}

void advise_her_brother(stage::Prompts& prompts, const Sight& sight) {
  const auto is_underfoot = [&](Tile bunch) { return within(centre_of(bunch), sight.day().minotaur.position, 1_fx); };
  if (!prompts.idle()) return;
  if (sisters::count_train(sight.day()) > 1) prompts.offer("guard.prompts.meet", 3);
  if (std::ranges::any_of(sight.day().crops[index_of(Fruit::grapes)].lying, is_underfoot))
    prompts.offer("guard.prompts.hooves", 2);
}

}  // namespace clew::guard
