// The sand, the rock and the coral on it: painted in pieces as the fish comes near, and lit in each frame.
#pragma once

#include <map>

#include "games/deep/view/brush.hpp"

namespace clew::deep {

/// The circle round the fish in which the reef glows by itself.
struct Halo {
  Vec2 at{};
  float reach = 1;

  float nearness(Vec2 place) const { return saturate((1 - glm::distance(place, at) / reach) * 2.2F); }
};

/// The same draws for a block each time.
Random random_for(maze::Tile block, std::string_view purpose);

class SeaFloor {
 public:
  explicit SeaFloor(const maze::Walls& walls);

  /// No more pieces than this are painted in all. The floor stays dark until it has all that it shows.
  void ration(size_t pieces) { ration_ = pieces; }
  /// Paints the pieces that are about to be seen, and one that may be soon. `sharpness` is in pixels a block.
  void prepare(const Brush& brush, Rect window, Halo halo, float sharpness);
  void draw(const Brush& brush, const render::Texture& light, Halo halo) const;

 private:
  void paint(const Brush& brush, maze::Tile piece, float sharpness);

  const maze::Walls& walls_;
  render::Texture rock_;
  render::Texture caustics_;
  std::map<maze::Tile, render::Layer> pieces_;
  /// The blocks to draw in this frame, by piece and by whether light falls on them: the others are cheaper to draw.
  std::map<std::pair<maze::Tile, bool>, std::vector<maze::Tile>> shown_;
  size_t ration_ = SIZE_MAX;
};

}  // namespace clew::deep
