#include "games/guard/rules/rehearsals.hpp"

#include "games/guard/rules/admirers.hpp"

namespace clew::guard {

void overhear(Turn& turn, std::vector<int32_t>& heard) {
  constexpr Fixed earshot = 5.5_fx;
  constexpr Ticks hush_ticks = seconds(12);
  count_down(turn.day.hush.value);
  if (turn.day.hush.value > 0) return;
  for (const Admirer& admirer : turn.day.admirers) {
    if (admirer.doing != Doing::walking || is_hidden(turn.maze, admirer)) continue;
    if (!within(admirer.position(), turn.day.minotaur.position, earshot)) continue;
    const int32_t verse = Random::stream(turn.config.seed, "verse", admirer.id).below(verse_count);
    if (std::ranges::count(heard, verse) == 0) heard.push_back(verse);
    turn.day.hush.value = hush_ticks;
    turn.events.emplace_back(Rehearsed{admirer.id, verse});
    return;
  }
}

}  // namespace clew::guard
