#include "games/knight/view/warnings.hpp"

#include "games/knight/rules/descent/creatures.hpp"
#include "render/scene/sprites.hpp"

namespace clew::knight {
namespace {

struct WarningLooks {
  render::Sprites bite, closing, parry, chevron, blast;
  CLEW_FIELDS(bite, closing, parry, chevron, blast)
};

const render::Looks<WarningLooks> warning_looks{"games/knight/looks/warnings.toml"};

void mark_bite(render::Scene& scene, render::Art& art, const Sight& sight, const Enemy& enemy) {
  const bool springs = enemy.kind == EnemyKind::ant && enemy.wounds > 0 &&
                       step(enemy.body.tile, enemy.body.facing, 2) == sight.state.knight.body.tile;
  const Vec3 target = on_map(place_of(step(enemy.body.tile, enemy.body.facing, springs ? 2 : 1)));
  const render::Inputs inputs{{"charge", sight.phase(enemy.busy)}};
  const bool in_time =
      sight.state.descent && enemy.busy.total - enemy.busy.elapsed <= sight.config.tuning.descent->parry_ticks;
  (in_time ? warning_looks->parry : warning_looks->bite).add_to(scene, art, target, inputs);
  if (sight.state.descent) warning_looks->closing.add_to(scene, art, target, inputs);
}

void mark_line(render::Scene& scene, render::Art& art, const Sight& sight, const Enemy& enemy) {
  const Tuning& tuning = sight.config.tuning;
  const int32_t reach = enemy.kind == EnemyKind::wizard ? int32_t{tuning.wizard.range}
                                                        : int32_t{breed_of(*tuning.descent, enemy.kind).range};
  for (int32_t distance = 1; distance <= reach; ++distance) {
    const Tile tile = step(enemy.body.tile, enemy.body.facing, distance);
    if (!sight.floor().is_passable(tile)) break;
    const float lit =
        saturate(sight.phase(enemy.busy) * 1.6F * static_cast<float>(reach) - static_cast<float>(distance - 1));
    warning_looks->chevron.add_to(scene, art, on_map(place_of(tile)),
                                  {{"lit", lit}, {"heading", radians_of(enemy.body.facing)}});
  }
}

}  // namespace

void mark_attack(render::Scene& scene, render::Art& art, const Sight& sight, const Enemy& enemy) {
  switch (move_of(enemy)) {
    case descent::Move::bite: return mark_bite(scene, art, sight, enemy);
    case descent::Move::burst: return mark_blast(scene, art, sight.floor(), enemy.body.tile, sight.phase(enemy.busy));
    case descent::Move::hatch: return;
    default: return mark_line(scene, art, sight, enemy);
  }
}

void mark_blast(render::Scene& scene, render::Art& art, const Floor& floor, Tile centre, float charge) {
  for (const Tile tile : maze::Area::around(centre, 1)) {
    if (floor.is_passable(tile)) warning_looks->blast.add_to(scene, art, on_map(place_of(tile)), {{"charge", charge}});
  }
}

}  // namespace clew::knight
