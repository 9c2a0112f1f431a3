// The tiles of a Tiled layer, in any of its encodings.
#pragma once

#include "content/xml.hpp"
#include "maze/walls.hpp"

namespace clew::maze_files {

/// The top four bits of a tile's number say how it is flipped and turned.
constexpr uint32_t without_flips = 0x0FFFFFFF;

struct TileKinds {
  /// The numbers of the tiles that are wall. Left empty, every filled tile is.
  std::vector<uint32_t> walls;
  /// The first three numbers that were met.
  std::vector<uint32_t> seen;
};

/// `data` is a layer's <data>, which says the encoding; `tiles` is that element too, or one of
/// its chunks. Throws unless it holds exactly `width` by `height` tiles.
maze::Walls read_tiles(const content::XmlElement& data, const content::XmlElement& tiles, int32_t width, int32_t height,
                       TileKinds& kinds);

/// An attribute in lower case, without spaces round it. Empty where it is left out.
std::string word_of(const content::XmlElement& element, std::string_view attribute);

/// 0 where it is left out.
double number_of(const content::XmlElement& element, std::string_view attribute);

}  // namespace clew::maze_files
