// The chests, and what comes out of them. A shut chest is drawn from its place alone, never from its id.
#pragma once

#include "games/chests/view/look.hpp"
#include "stage/lighting/light_grid.hpp"

namespace clew::chests {

/// In seconds since the fatal click.
namespace death {
constexpr float lunge = 0.62F;
constexpr float bite = 0.9F;
constexpr float light_returns = 1.3F;
constexpr float over = 1.9F;
}  // namespace death

Vec3 place_of_joint(const render::Figure& figure, std::string_view name);

/// From 0 as a lid starts to lift, to 1 when it has shut.
float phase_of(const Config& config, const Lid& lid, float between);

struct ChestFigures {
  render::Art& art;
  render::Scene& scene;
  /// What they shed in this frame.
  std::vector<stage::Light> lights;

  void add_shut(Tile chest, Direction facing);
  void add_opening(const Lid& lid, Direction facing, float phase);
  void add_mimic(Tile chest, Direction facing, float seconds);
};

}  // namespace clew::chests
