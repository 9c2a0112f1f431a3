#include "games/deep/bot/steering.hpp"

#include <algorithm>

#include "games/deep/rules/creatures.hpp"
#include "games/deep/rules/fish.hpp"
#include "games/deep/rules/hits.hpp"
#include "maze/sliding.hpp"

namespace clew::deep {
namespace {

constexpr Ticks horizon = 24;
/// A move is imagined held for this long, and then followed by another.
constexpr Ticks first_part = 9;
constexpr Ticks look_every = 3;
constexpr Fixed threat_reach = 3.5_fx;
constexpr Fixed elbow_room = 0.1_fx;
constexpr Fixed cost_of_damage = 0.5_fx;
/// What a change of keys must gain, so that they do not flutter.
constexpr Fixed cost_of_change = 0.02_fx;
constexpr size_t route_ahead = 5;

/// Where an enemy is expected to be at each look, or nothing while it is harmless.
struct Threat {
  Kind kind;
  std::array<std::optional<Point>, horizon / look_every> at;
};

Threat foresee(const Tuning& tuning, const Knowledge& known, const Sighting& seen) {
  const Creature& enemy = seen.creature;
  const DashTuning* dash = dash_of(tuning, enemy.kind);
  Threat threat{enemy.kind};
  if (enemy.kind == Kind::vent) {
    const bool warns = enemy.action == Action::winding_up && tactics_of(known.skill).heeds_warnings;
    if (warns || is_harmful(enemy)) threat.at.fill(enemy.at);
    return threat;
  }
  for (size_t look = 0; look < threat.at.size(); ++look) {
    Ticks moving = seen.age + static_cast<Ticks>(look + 1) * look_every;
    if (enemy.action == Action::winding_up) {
      const Ticks dashing = seen.doing + moving - dash->wind_up_ticks;
      moving = tactics_of(known.skill).heeds_warnings ? std::clamp<Ticks>(dashing, 0, dash->ticks) : 0;
    } else if (enemy.action == Action::dashing) {
      moving = std::min<Ticks>(moving, std::max(0, dash->ticks - seen.doing));
    } else if (enemy.action == Action::stunned && seen.doing + moving > pause_of(tuning, enemy.kind)) {
      threat.at[look] = enemy.at;
    }
    if (!is_harmful(enemy)) continue;
    threat.at[look] = slide(known.reef.walls, enemy.at, enemy.velocity * Fixed::whole(moving), radius_of(enemy.kind));
  }
  return threat;
}

Fixed way_left(const Route& route, Point at) {
  Fixed least = Fixed::whole(static_cast<int32_t>(route_ahead) + 2) + length(route.front() - at);
  for (size_t index = 0; index < std::min(route.size(), route_ahead); ++index) {
    if (manhattan(maze::tile_at(at), maze::tile_at(route[index])) > 1) continue;
    least = std::min(least, length(route[index] - at) + 1.2_fx * static_cast<int32_t>(route_ahead - index));
  }
  return least;
}

struct Daydream {
  const Tuning& tuning;
  const Reef& reef;
  const std::vector<Threat>& threats;
  Fixed pace;

  /// Swims `fish` on, and returns the cost of what it would touch.
  Fixed hold(Fish& fish, int32_t move, Ticks from, Ticks to) const {
    const Point way = sim::movement(keys_of(move)) * pace;
    Fixed cost;
    for (Ticks tick = from + 1; tick <= to; ++tick) {
      swim(tuning, reef, fish, way);
      if (tick % look_every != 0) continue;
      for (const Threat& threat : threats) {
        const std::optional<Point>& at = threat.at[tick / look_every - 1];
        const Fixed touch = fish_radius + radius_of(threat.kind);
        if (!at || !within(*at, fish.at, touch + elbow_room)) continue;
        const Fixed harm = cost_of_damage * damage_of(threat.kind);
        cost += within(*at, fish.at, touch) ? harm : harm / 40;
      }
    }
    return cost;
  }
};

}  // namespace

sim::Input keys_of(int32_t move) {
  using enum sim::Button;
  using sim::Input;
  static constexpr std::array<Input, move_count> moves{Input{},
                                                       Input::holding({up}),
                                                       Input::holding({up, right}),
                                                       Input::holding({right}),
                                                       Input::holding({down, right}),
                                                       Input::holding({down}),
                                                       Input::holding({down, left}),
                                                       Input::holding({left}),
                                                       Input::holding({up, left})};
  return moves[move];
}

int32_t best_move(const Tuning& tuning, const Knowledge& known, const Situation& now, const Route& route,
                  int32_t held) {
  const Fish& fish = now.fish;
  std::vector<Threat> threats;
  for (const Sighting& enemy : known.enemies) {
    if (within(enemy.creature.at, fish.at, threat_reach)) threats.push_back(foresee(tuning, known, enemy));
  }
  const Daydream dream{tuning, known.reef, threats, now.pace};
  int32_t best = held;
  Fixed least{INT32_MAX};
  for (int32_t move = 0; move < move_count; ++move) {
    Fish midway = fish;
    Fixed so_far = dream.hold(midway, move, 0, first_part) + (move == held ? 0_fx : cost_of_change);
    so_far += way_left(route, midway.at);
    // With nothing near, there is no need to think further.
    for (int32_t then = 0; then < (threats.empty() ? 1 : move_count) && so_far < least; ++then) {
      Fixed cost = so_far;
      if (!threats.empty()) {
        Fish end = midway;
        cost += dream.hold(end, then, first_part, horizon);
        cost += way_left(route, end.at) * 2;
      }
      if (cost >= least) continue;
      least = cost;
      best = move;
    }
  }
  return best;
}

}  // namespace clew::deep
