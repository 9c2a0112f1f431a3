#include "games/knight/rules/descent/notes.hpp"

#include <algorithm>
#include <array>

namespace clew::knight::descent {

bool meet(Run& run, std::string_view id) {
  if (std::ranges::find(run.met, id) != run.met.end()) return false;
  run.met.emplace_back(id);
  return true;
}

void note_feat(Run& run, Feat feat, Events& events) {
  if (meet(run, name_of(feat))) events.emplace_back(FeatDone{feat});
}

void note_surroundings(State& state) {
  constexpr int32_t near = 2;
  constexpr std::array<std::string_view, 3> queens{"queen", "old_queen", "last_queen"};
  const maze::Area around = maze::Area::around(state.knight.body.tile, near);
  for (const Enemy& enemy : state.floor.enemies) {
    if (!around.contains(enemy.body.tile)) continue;
    const int32_t reign = std::clamp(state.level / floors_per_queen - 1, 0, 2);
    meet(*state.descent, enemy.kind == EnemyKind::queen ? queens[reign] : name_of(enemy.kind));
  }
  for (const Tile tile : around) {
    if (const Ground ground = state.floor.ground_at(tile); ground != Ground::plain)
      meet(*state.descent, name_of(ground));
  }
}

}  // namespace clew::knight::descent
