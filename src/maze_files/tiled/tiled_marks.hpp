// Finds the start and the exits among a Tiled map's objects, where Tiled itself would draw them.
#pragma once

#include <span>

#include "content/xml.hpp"
#include "maze_files/inference.hpp"

namespace clew::maze_files {

/// In the map's pixels.
struct MapPoint {
  double x = 0;
  double y = 0;
};

struct MapObject {
  const content::XmlElement* element;
  /// Of its layer and groups.
  MapPoint offset;
};

/// `corner` is where the maze's block 0,0 starts.
void read_marks(Reading& reading, std::span<const MapObject> objects, const content::XmlElement& map, MapPoint corner);

}  // namespace clew::maze_files
