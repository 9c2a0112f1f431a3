// The tiles of a Tiled layer, in any of its encodings.
#pragma once

#include "content/xml.hpp"
#include "maze/walls.hpp"

namespace clew::maze_files {

/// Filled tiles are wall. `data` is a layer's <data>, which says the encoding; `tiles` is that element too, or one of
/// its chunks. Throws unless it holds exactly `width` by `height` tiles.
maze::Walls read_tiles(const content::XmlElement& data, const content::XmlElement& tiles, int32_t width,
                       int32_t height);

/// An attribute in lower case, without spaces round it. Empty where it is left out.
std::string word_of(const content::XmlElement& element, std::string_view attribute);

}  // namespace clew::maze_files
