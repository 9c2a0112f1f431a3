#include "games/knight/bot/descent/charms.hpp"

#include <algorithm>
#include <array>

namespace clew::knight::descent {
namespace {

/// What each looks worth on its card, in the order of Charm.
constexpr std::array<int32_t, every<Charm>.size()> appeal{9, 2, 5, 3, 8, 6, 7, 8, 7, 6, 5, 1, 2, 4, 4, 8, 9, 5, 7, 2};

int32_t worth(Charm charm, const State& state, Forecast ahead) {
  using enum EnemyKind;
  const Run& run = *state.descent;
  const auto when = [](bool holds, int32_t gain) { return holds ? gain : 0; };
  const auto against = [&](EnemyKind kind, int32_t gain) { return when(ahead.enemy == kind, gain); };
  const auto with = [&](Charm other, int32_t gain) { return when(run.wears(other), gain); };
  const bool drops = ahead.hazard == Ground::pit || ahead.hazard == Ground::water;
  const bool queen_next = has_queen(state.level + 1);
  const int32_t hearts_lost = full_health - state.knight.hp;
  const bool short_of_time = state.ticks_left < seconds(50);
  switch (charm) {
    case Charm::long_thorn:
      return 12 + against(wizard, 5) + against(nurse, 8) + against(bombardier, 6) - against(pill_bug, 6);
    case Charm::bash: return 8 + when(drops, 4) + against(pill_bug, 9) + with(Charm::anvil, 3);
    case Charm::dash: return 10 + when(short_of_time, 4) + against(ant, 4) + with(Charm::scythe, 2);
    case Charm::prism: return 7 + against(wizard, 13) + when(queen_next, 5);
    case Charm::scythe: return 11 + against(ant, 6) + against(nurse, 6) + when(queen_next, 2);
    case Charm::mallet: return 7 + when(drops, 8) + with(Charm::anvil, 6);
    case Charm::anvil: return 11 + with(Charm::mallet, 7) + with(Charm::bash, 3) + against(nurse, 3);
    case Charm::barbs: return 11 + against(wasp, 9) + when(queen_next, 4);
    case Charm::taproot: return 9 + when(queen_next, 8) + against(wizard, 3) + against(bombardier, 4);
    case Charm::nutcracker: return 9 + against(pill_bug, 12);
    case Charm::veil:
      return 7 + against(bombardier, 11) + when(ahead.hazard == Ground::puffball, 6) + with(Charm::spores, 6);
    case Charm::stilts: return 7 + against(spider, 12) + when(ahead.hazard == Ground::thorns, 6);
    case Charm::ember: return 11 + when(short_of_time, 4) + with(Charm::fury, 5) + with(Charm::nectar, 4);
    case Charm::silk: return 8 + 2 * hearts_lost + with(Charm::fury, 4) + with(Charm::ember, 3);
    case Charm::vane: return 10 + against(wasp, 5) + against(ant, 4) + with(Charm::bell, 2);
    case Charm::fury: return 11 + with(Charm::ember, 5) + with(Charm::silk, 3) + when(short_of_time, 3);
    case Charm::moult: return 8 + 4 * hearts_lost;
    case Charm::bell: return 11 + with(Charm::scythe, 5) + with(Charm::long_thorn, 3);
    case Charm::nectar: return 10 + 2 * hearts_lost + with(Charm::ember, 3);
    default: return 9 + with(Charm::veil, 9) + against(bombardier, 3);
  }
}

}  // namespace

int32_t pick_charm(bots::Skill skill, const State& state, Forecast ahead) {
  if (skill == bots::Skill::novice) return 0;
  return state.descent->offer.best_place([&](int32_t option) {
    return skill == bots::Skill::regular ? appeal[option] : worth(static_cast<Charm>(option), state, ahead);
  });
}

}  // namespace clew::knight::descent
