#include "games/knight/rules/descent/notes.hpp"

#include <algorithm>
#include <array>

namespace clew::knight::descent {

void note_feat(Run& run, Feat feat, Events& events) {
  if (run.met.add(name_of(feat))) events.emplace_back(FeatDone{feat});
}

void note_surroundings(State& state) {
  constexpr int32_t near = 2;
  constexpr std::array<std::string_view, 3> queens{"queen", "old_queen", "last_queen"};
  const maze::Area around = maze::Area::around(state.knight.body.tile, near);
  for (const Enemy& enemy : state.floor.enemies) {
    if (!around.contains(enemy.body.tile)) continue;
    const int32_t reign = std::clamp(state.level / floors_per_queen - 1, 0, 2);
    state.descent->met.add(enemy.kind == EnemyKind::queen ? queens[reign] : name_of(enemy.kind));
  }
  for (const Tile tile : around) {
    if (const Ground ground = state.floor.ground_at(tile); ground != Ground::plain)
      state.descent->met.add(name_of(ground));
  }
}

}  // namespace clew::knight::descent
