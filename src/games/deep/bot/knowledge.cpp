#include "games/deep/bot/knowledge.hpp"

#include <algorithm>

#include "games/deep/rules/light.hpp"

namespace clew::deep {
namespace {

/// How long an enemy that has gone out of sight is still reckoned with.
constexpr Ticks hunter_kept = seconds(3);
constexpr Ticks others_kept = seconds(1);
/// This far inside the reach of glows, one that is no longer seen is no longer there.
constexpr Fixed sure_margin = glow_reach - 4_fx;
/// A lure whose angler is hidden.
constexpr int32_t unknown_angler = -1;
constexpr Fixed same_angler = 2_fx;
constexpr int32_t junction_spacing = 2;

}  // namespace

Knowledge::Knowledge(bots::Skill skill, const Reef& real)
    : skill(skill),
      map(skill, real.walls.width, real.walls.height, junction_spacing),
      reef{maze::Walls::like(real.walls), maze::Grid<Trap>::like(real.walls), real.home} {}

void Knowledge::note(const Creature& enemy) {
  const auto known = std::ranges::find_if(enemies, [&](const Sighting& it) {
    const Creature& old = it.creature;
    if (old.id != unknown_angler && enemy.id != unknown_angler) return old.id == enemy.id;
    return old.kind == enemy.kind && within(old.at, enemy.at, same_angler);
  });
  const Ticks age = bots::limits_of(skill).reaction;
  if (known == enemies.end()) {
    enemies.push_back({enemy, age});
  } else {
    *known = {enemy, age, known->creature.action == enemy.action ? known->doing + 1 : 0};
  }
}

void Knowledge::learn(const Percept& seen) {
  if (!seen.from) return;
  alarm = seen.alarm;
  const Tile here = maze::tile_at(*seen.from);
  for (const SeenBlock& it : seen.blocks) {
    map.see(it.tile, it.block);
    reef.walls[it.tile] = it.block;
    reef.traps[it.tile] = it.trap;
  }
  if (!seen.blocks.empty()) map.stand_on(here);

  for (Sighting& enemy : enemies) ++enemy.age;
  std::erase_if(enemies,
                [](const Sighting& it) { return it.age > (is_hunter(it.creature.kind) ? hunter_kept : others_kept); });
  for (const Creature& creature : seen.creatures) {
    if (damage_of(creature.kind) > 0) note(creature);
  }

  std::erase_if(eggs, [&](const KnownEgg& egg) {
    const auto replaces = [&](const Glow& glow) { return within(glow.at, egg.at, touch_reach); };
    return skill == bots::Skill::perfect || !map.knows(egg.seen_from) || std::ranges::any_of(seen.glows, replaces) ||
           within(egg.at, *seen.from, seen.blinded ? 1_fx : seen.glow_reach - sure_margin);
  });
  for (const Glow& glow : seen.glows) {
    if (glow.pulses && tactics_of(skill).reads_pulse) {
      note({.id = unknown_angler, .kind = Kind::angler, .at = glow.at});
    } else {
      eggs.push_back({glow.at, here});
    }
  }
}

}  // namespace clew::deep
