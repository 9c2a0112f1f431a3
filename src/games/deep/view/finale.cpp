#include "games/deep/view/finale.hpp"

#include "games/deep/view/brush.hpp"
#include "maze/distances.hpp"
#include "render/canvas/polygon.hpp"

namespace clew::deep {
namespace {

constexpr float blocks_per_second = 7;
constexpr float shortest_swim = 0.4F;
constexpr float longest_swim = 4.5F;
constexpr float last_seconds = 1.7F;

}  // namespace

Finale::Finale(const Reef& reef, const State& last) : alive_(last.fish.hp > 0), way_{to_vec(last.fish.at)} {
  if (!alive_) return;
  maze::Flood flood;
  flood.spread(
      reef.walls.area(), maze::tile_at(last.fish.at), [&](Tile from, Tile to) { return can_swim(reef, from, to); },
      [&](Tile tile) { return tile == reef.home; });
  const maze::Path path = flood.path_to(reef.home);
  for (size_t index = 1; index + 1 < path.size(); ++index) way_.push_back(place_of(path[index]));
  way_.push_back(place_of(reef.home));
  swim_seconds_ = std::clamp(way_.size() / blocks_per_second, shortest_swim, longest_swim);
  way_ = render::spline(way_, 4);
}

float Finale::seconds() const { return swim_seconds_ + last_seconds; }

Vec2 Finale::fish() const {
  if (!alive_) return way_.front();
  const float exact = ease(progress(age_, 0, swim_seconds_)) * (way_.size() - 1);
  const auto index = static_cast<size_t>(exact);
  return glm::mix(way_[index], way_[std::min(index + 1, way_.size() - 1)], exact - index);
}

float Finale::settled() const { return alive_ ? progress(age_, swim_seconds_, swim_seconds_ + last_seconds / 2) : 0; }

float Finale::snuffed() const { return alive_ ? 0 : ease(progress(age_, 0, last_seconds * 0.7F)); }

}  // namespace clew::deep
