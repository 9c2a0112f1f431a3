#include "games/deep/view/finale.hpp"

#include "games/deep/view/brush.hpp"
#include "maze/distances.hpp"
#include "render/canvas/polygon.hpp"

namespace clew::deep {
namespace {

constexpr float blocks_per_second = 7;
constexpr float shortest_swim = 0.4F;
constexpr float longest_swim = 3.5F;
constexpr float dying_seconds = 1.2F;
constexpr float mourning_seconds = 1.7F;
constexpr float hatching_seconds = 2.8F;

}  // namespace

Finale::Finale(const Reef& reef, const State& last)
    : alive_(last.fish.hp > 0),
      way_{to_vec(last.fish.at)},
      sets_off_(alive_ ? 0 : dying_seconds),
      seconds_(mourning_seconds) {
  // In Homecoming the string is lost with the fish.
  if (!alive_ && (last.homecoming || last.collected == 0)) return;
  maze::Flood flood;
  flood.spread(
      reef.walls.area(), maze::tile_at(last.fish.at), [&](Tile from, Tile to) { return can_swim(reef, from, to); },
      [&](Tile tile) { return tile == reef.home; });
  const maze::Path path = flood.path_to(reef.home);
  for (size_t index = 1; index + 1 < path.size(); ++index) way_.push_back(place_of(path[index]));
  way_.push_back(place_of(reef.home));
  arrives_ = sets_off_ + std::clamp(way_.size() / blocks_per_second, shortest_swim, longest_swim);
  seconds_ = arrives_ + hatching_seconds;
  way_ = render::spline(way_, 4);
}

Vec2 Finale::leader() const {
  if (!goes_home()) return way_.front();
  const float exact = ease(progress(age_, sets_off_, arrives_)) * (way_.size() - 1);
  const auto index = static_cast<size_t>(exact);
  return glm::mix(way_[index], way_[std::min(index + 1, way_.size() - 1)], exact - index);
}

float Finale::snuffed() const { return alive_ ? 0 : ease(progress(age_, 0, dying_seconds)); }

}  // namespace clew::deep
