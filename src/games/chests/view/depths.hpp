// The depths that the levels lead down through. Each has its own four stones, its own air and its own litter.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "games/chests/view/look.hpp"

namespace clew::chests {

/// A way of building. Each names its tiles, its models and its footsteps.
CLEW_ENUM(Stone, ashlar, brick, slate, rubble)

struct Finish {
  Colour first{}, second{};
  float gloss = 0;
  CLEW_FIELDS(first, second, gloss)
};

struct Quarter {
  Stone stone = Stone::ashlar;
  std::optional<std::string_view> facing;
  Finish wall, floor;
  CLEW_FIELDS(stone, facing, wall, floor)
};

struct Motes {
  Colour colour{};
  float size = 0, fall = 0;
  CLEW_FIELDS(colour, size, fall)
};

struct Depth {
  std::string_view name;
  std::array<Quarter, 4> quarters;
  Colour air{}, joints{};
  Motes motes;
  std::vector<std::string_view> litter;
  CLEW_FIELDS(name, quarters, air, joints, motes, litter)
};

/// The file explains the fields.
struct Depths {
  Finish wood;
  std::vector<Depth> depth;
  CLEW_FIELDS(wood, depth)
};

inline const render::Looks<Depths> depths{"games/chests/looks/depths.toml"};

/// The default mode goes round the five kinds of depth. Riddles stays in each kind for all of its looks.
inline const Depth& depth_of(const Config& config, int32_t level) {
  const size_t place = static_cast<size_t>(level - 1) % depths->depth.size();
  const size_t kinds = every<Hazard>.size();
  const size_t looks = depths->depth.size() / kinds;
  return depths->depth[config.tuning.riddles ? place % looks * kinds + place / looks : place];
}

}  // namespace clew::chests
