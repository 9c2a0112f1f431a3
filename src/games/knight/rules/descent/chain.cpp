#include "games/knight/rules/descent/chain.hpp"

#include <algorithm>

#include "games/knight/rules/descent/notes.hpp"
#include "games/knight/rules/scoring.hpp"

namespace clew::knight::descent {

Ticks award_time(const ClockFigures& clock, State& state, Ticks ticks) {
  const Ticks award = ticks * std::max(0, 100 - clock.fade_percent * (state.level - 1)) / 100;
  state.ticks_left = std::max(state.ticks_left, std::min(state.ticks_left + award, seconds(clock.most_seconds)));
  return award;
}

void add_link(const ClockFigures& clock, State& state, EnemyKind kind, Cause cause, Tile at, Events& events) {
  Run& run = *state.descent;
  ++run.links;
  ++run.kills;
  run.plain_kills += cause == Cause::blows ? 1 : 0;
  run.chain_left = clock.chain_ticks;
  run.best_chain = std::max(run.best_chain, run.links);

  const Ticks for_chain = clock.link_ticks * (std::min<int32_t>(run.links, clock.most_links) - 1);
  const Ticks for_trick = cause >= Cause::riposte ? Ticks{clock.trick_ticks} : 0;
  const Ticks for_kill = kind == EnemyKind::queen ? clock.queen_ticks : clock.kill_ticks;
  const Ticks ticks = award_time(clock, state, for_kill + for_chain + for_trick);
  const int32_t points = defeat_points * std::min(run.links, most_paid_links);
  state.subtotal += points;
  events.emplace_back(Linked{cause, run.links, ticks, points, at.x, at.y});

  Knight& knight = state.knight;
  if (run.wears(Charm::nectar) && run.links % links_per_nectar == 0 && knight.hp > 0 && knight.hp < full_health)
    events.emplace_back(PotionCollected{++knight.hp});
  for (const auto& [links, feat] : {std::pair{15, Feat::chain_15}, {30, Feat::chain_30}, {60, Feat::chain_60}}) {
    if (run.links == links) note_feat(run, feat, events);
  }
}

void end_chain(Run& run, bool broken, Events& events) {
  if (run.links > 0) events.emplace_back(ChainEnded{run.links, broken});
  run.links = run.chain_left = 0;
}

}  // namespace clew::knight::descent
