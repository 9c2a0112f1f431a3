#include "games/deep/view/habitat.hpp"

namespace clew::deep {
namespace {

struct Habitats {
  std::vector<Habitat> standard;
  render::Each<ReefKind, Habitat> homecoming;
  CLEW_FIELDS(standard, homecoming)
};

const render::Looks<Habitats> habitats{"games/deep/looks/habitats.toml"};

}  // namespace

Colour Habitat::colour_at(Vec2 place, Random& random) const {
  const float drift = wobble(place.x * 0.17F + 40, 3) + wobble(place.y * 0.17F + 40, 4) + 4;
  const int stray = random.chance(1, 3) ? random.between(1, 2) : 0;
  return colours[(static_cast<int>(drift * 2.2F) + stray) % colours.size()];
}

const Habitat& habitat_of(const Config& config) {
  if (config.start.homecoming && config.trial) return habitats->homecoming[every<ReefKind>[config.seed % reef_count]];
  if (config.start.homecoming) return habitats->homecoming[config.start.homecoming->reef];
  return habitats->standard[static_cast<size_t>(config.seed % habitats->standard.size())];
}

}  // namespace clew::deep
