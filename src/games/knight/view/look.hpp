// The measures and art that the parts of the view share.
#pragma once

#include "games/knight/rules/rules.hpp"
#include "games/knight/view/pace.hpp"
#include "stage/view/game_art.hpp"
#include "stage/view/places.hpp"
#include "stage/view/view.hpp"

namespace clew::knight {

/// Walls stand over the knight, and the camera looks over them all.
constexpr float wall_height = 1.1F;
/// How far props may rise above a wall that touches a floor, and above one that does not.
constexpr float low_prop_height = 0.45F;
constexpr float tall_prop_height = 1.1F;

inline float radians_of(Direction direction) { return static_cast<float>(direction) * pi / 2; }

/// The arch of the stairs stands against a wall, and best one that faces the way in.
inline Direction arch_side(const Floor& floor) {
  return std::ranges::max(maze::directions, {}, [&](Direction side) {
    return std::pair(!is_open(floor.walls, step(floor.stairs(), side)),
                     is_open(floor.walls, step(floor.stairs(), side, -1)));
  });
}

/// What it winds up for.
inline descent::Move move_of(const Enemy& enemy) {
  if (enemy.traits) return enemy.traits->move;
  return enemy.kind == EnemyKind::wizard ? descent::Move::ball : descent::Move::bite;
}

/// The run as it is to be shown in one frame.
struct Sight {
  const Config& config;
  const State& state;
  /// A tick ago, or the same where a new floor lies between.
  const State& before;
  float between = 1;
  /// A run that is given up, or a trial that is settled, is over too.
  bool over = Rules::outcome(state).has_value();

  const Floor& floor() const { return state.floor; }
  Vec2 blend(const Body& then, const Body& now) const {
    return glm::mix(to_vec(then.position()), to_vec(now.position()), between);
  }
  Vec2 knight() const { return blend(before.knight.body, state.knight.body); }
  /// From 0 to 1, and smooth between ticks.
  float phase(const Timer& timer) const {
    return timer.total == 0 ? 1 : saturate((static_cast<float>(timer.elapsed) - 1 + between) / timer.total);
  }
  float range() const { return static_cast<float>(config.tuning.knight.sight); }
  bool shows(Vec2 place) const { return glm::distance(place, knight()) < range() + 1.5F; }
};

inline constexpr stage::IconsOf icon{"knight"};
inline constexpr stage::ModelsOf model{"knight"};

inline render::Picture notebook_picture(render::Art& art, std::string_view id) {
  return art.picture(std::string("games/knight/notebook#").append(id));
}

}  // namespace clew::knight
