// The last scene: the camera rises out of the maze, and shows the way that was walked and where the key lay.
#pragma once

#include "games/chests/view/dungeon.hpp"
#include "stage/view/last_scene.hpp"

namespace clew::chests {

CLEW_ENUM(End, escaped, eaten, benighted, resting)

class Overview {
 public:
  /// `dungeon` and `state` must outlive it.
  Overview(const Dungeon& dungeon, const State& state, End end, std::vector<Vec2> trail, bool keeps_secrets);
  Overview(const Overview&) = delete;

  /// `age` is the seconds since the camera began to rise, and `fire` the torch's colour.
  void compose(render::Scene& scene, Rect screen, float age, Colour fire);

 private:
  void build(Tile tile, stage::Scenery::Parts& parts) const;
  void add_chests(render::Scene& scene, float age) const;
  void add_trail(render::Scene& scene, float age, float size) const;
  void add_player(render::Scene& scene, float age, float size, Colour fire) const;
  void add_beacon(render::Scene& scene, Tile goal, float age, float size) const;

  const Dungeon& dungeon_;
  const State& state_;
  End end_;
  std::vector<Vec2> trail_;
  Vec2 player_;
  /// The key's chest, or the exit once the key is found. None while it is a secret.
  std::optional<Tile> goal_;
  /// From the player to the other side of the picture.
  Vec2 across_;
  float reach_;
  stage::Scenery scenery_;
  stage::LightGrid lights_;
};

}  // namespace clew::chests
