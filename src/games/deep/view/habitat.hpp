// What a reef is made of: its sand, its rock, its water and what grows there.
#pragma once

#include "games/deep/rules/state.hpp"
#include "render/looks/drawing.hpp"
#include "render/looks/looks.hpp"

namespace clew::deep {

/// looks/habitats.toml explains the fields.
struct Habitat {
  std::array<Colour, 2> sand{};
  std::array<Colour, 3> rock{};
  float planks = 0, embers = 0;
  Colour water{};
  std::vector<Colour> colours;
  std::vector<render::PictureName> corals, litter;
  CLEW_FIELDS(sand, rock, planks, embers, water, colours, corals, litter)

  /// Neighbouring corals are mostly of one colour, which changes slowly across the maze.
  Colour colour_at(Vec2 place, Random& random) const;
};

/// The seed chooses it in the standard mode, and the reef in Homecoming.
const Habitat& habitat_of(const Config& config);

}  // namespace clew::deep
