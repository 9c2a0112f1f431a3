// How each floor is painted, lit and furnished. assets/games/knight/floors.toml explains the fields.
#pragma once

#include <string>
#include <vector>

#include "render/scene/scene.hpp"

namespace clew::knight {

struct Decor {
  std::string name;
  render::Lighting lighting;
  Colour fog;
  Colour lantern;
  Colour lamplight;
  float bevel;
  float roughness;
  float reverb;
  bool tiles_turn;
  std::string lamp;
  std::vector<std::string> trims;
  std::vector<std::string> low_props;
  std::vector<std::string> tall_props;
  std::vector<std::string> moat_props;
};

Decor decor_of(int32_t level);

}  // namespace clew::knight
