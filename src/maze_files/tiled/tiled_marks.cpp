#include "maze_files/tiled/tiled_marks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "maze_files/tiled/tiled_data.hpp"

namespace clew::maze_files {
namespace {

using content::XmlElement;

bool is_called(const XmlElement& element, std::string_view word) {
  return word_of(element, "name") == word || word_of(element, "type") == word || word_of(element, "class") == word;
}

/// A map's tilesets, and the tiles that they describe, by tile number.
class Tilesets {
 public:
  explicit Tilesets(const XmlElement& map) {
    for (const XmlElement& set : map.children) {
      if (!set.is("tileset") && !set.is("tilesets")) continue;
      const int64_t first = number_in(set, "firstgid");
      sets_[first] = &set;
      for (const XmlElement& tile : set.children) {
        if (tile.is("tile") || tile.is("tiles")) tiles_[first + number_in(tile, "id")] = &tile;
      }
    }
  }

  /// Both are null for an object that is no tile.
  const XmlElement* set_of(const XmlElement& object) const {
    const auto after = sets_.upper_bound(number_in(object, "gid"));
    return object.attribute("gid") && after != sets_.begin() ? std::prev(after)->second : nullptr;
  }
  const XmlElement* tile_of(const XmlElement& object) const {
    const auto found = tiles_.find(number_in(object, "gid"));
    return object.attribute("gid") && found != tiles_.end() ? found->second : nullptr;
  }

 private:
  static int64_t number_in(const XmlElement& element, std::string_view attribute) {
    return parse_whole(element.attribute(attribute).value_or("")).value_or(0) & without_flips;
  }

  std::map<int64_t, const XmlElement*> sets_;
  std::map<int64_t, const XmlElement*> tiles_;
};

/// XML has a polygon's corners in one attribute, and JSON as a list.
std::vector<MapPoint> corners_of(const XmlElement& object) {
  std::vector<MapPoint> corners;
  for (const XmlElement& shape : object.children) {
    if (!shape.is("polygon") && !shape.is("polyline")) continue;
    if (shape.attribute("x")) corners.push_back({number_of(shape, "x"), number_of(shape, "y")});
    for (const std::string_view pair : split(shape.attribute("points").value_or(""), ' ')) {
      const std::vector<std::string_view> parts = split(pair, ',');
      if (parts.size() == 2)
        corners.push_back({parse_number(parts[0]).value_or(0), parse_number(parts[1]).value_or(0)});
    }
  }
  return corners;
}

/// From the point that an object is placed by, before it is turned. A tile stands on that point unless its tileset
/// says otherwise, and any other object hangs from it.
MapPoint middle_of(const XmlElement& object, const XmlElement* set, const XmlElement& map) {
  if (const std::vector<MapPoint> corners = corners_of(object); !corners.empty()) {
    const auto [left, right] = std::ranges::minmax(corners, {}, &MapPoint::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &MapPoint::y);
    return {(left.x + right.x) / 2, (top.y + bottom.y) / 2};
  }
  MapPoint size{number_of(object, "width"), number_of(object, "height")};
  if (!object.attribute("gid")) return {size.x / 2, size.y / 2};
  const XmlElement& sized = set != nullptr && set->attribute("tilewidth") ? *set : map;
  if (size.x == 0 && size.y == 0) size = {number_of(sized, "tilewidth"), number_of(sized, "tileheight")};
  std::string alignment = set != nullptr ? word_of(*set, "objectalignment") : "";
  if (alignment.empty() || alignment == "unspecified") alignment = "bottomleft";
  MapPoint middle{size.x * (alignment.ends_with("left")    ? 0.5
                            : alignment.ends_with("right") ? -0.5
                                                           : 0),
                  size.y * (alignment.starts_with("top")      ? 0.5
                            : alignment.starts_with("bottom") ? -0.5
                                                              : 0)};
  if (const XmlElement* shift = set != nullptr ? set->child("tileoffset") : nullptr)
    middle = {middle.x + number_of(*shift, "x"), middle.y + number_of(*shift, "y")};
  return middle;
}

std::optional<maze::Tile> place_of(const MapObject& object, const XmlElement* set, const XmlElement& map,
                                   MapPoint corner) {
  // A point on the edge between two blocks must not be tipped over it by a sine's rounding.
  constexpr double nudge = 1e-6;
  const XmlElement& element = *object.element;
  const MapPoint middle = middle_of(element, set, map);
  const double turn = number_of(element, "rotation") * std::numbers::pi / 180;
  const double x = object.offset.x + number_of(element, "x") + middle.x * std::cos(turn) - middle.y * std::sin(turn);
  const double y = object.offset.y + number_of(element, "y") + middle.x * std::sin(turn) + middle.y * std::cos(turn);
  const double column = std::floor((x - corner.x) / number_of(map, "tilewidth") + nudge);
  const double row = std::floor((y - corner.y) / number_of(map, "tileheight") + nudge);
  if (!(std::abs(column) <= largest_side && std::abs(row) <= largest_side)) return std::nullopt;
  return maze::Tile{static_cast<int32_t>(column), static_cast<int32_t>(row)};
}

}  // namespace

void read_marks(Reading& reading, std::span<const MapObject> objects, const XmlElement& map, MapPoint corner) {
  maze::Layout& layout = reading.layout;
  const Tilesets tilesets(map);
  // One note of each kind will do.
  std::map<std::string_view, std::string> doubts;
  const XmlElement* templated = nullptr;
  for (const MapObject& object : objects) {
    const XmlElement& element = *object.element;
    const XmlElement* tile = tilesets.tile_of(element);
    const auto is = [&](std::string_view word) {
      return is_called(element, word) || (tile != nullptr && is_called(*tile, word));
    };
    const std::optional<std::string_view> pattern = element.attribute("template");
    if (!is("start") && !is("exit")) {
      if (pattern && templated == nullptr) templated = &element;
      continue;
    }
    const std::string mark = fmt::format("the {} on line {}", is("start") ? "start" : "exit", element.line);
    const XmlElement* set = tilesets.set_of(element);
    if (pattern && !element.attribute("gid")) {
      doubts.emplace("shape", fmt::format("{} has its shape in the template {}, and may be a block off", mark,
                                          in_quotes(*pattern)));
    } else if (set != nullptr && set->attribute("source")) {
      doubts.emplace("set", fmt::format("{} is taken to stand on its y, as its tileset is in another file", mark));
    }
    const std::optional<maze::Tile> place = place_of(object, set, map, corner);
    // Maps made for other games use the same words for other things.
    if (!place || !maze::is_open(layout.walls, *place)) {
      doubts.emplace("wall", mark + " is not on the floor, and is left out");
      continue;
    }
    if (is("exit")) layout.exits.push_back(*place);
    if (is("start") && !layout.start) layout.start = place;
  }
  std::ranges::stable_sort(layout.exits, {}, [&](maze::Tile exit) { return layout.walls.index(exit); });
  layout.exits.erase(std::unique(layout.exits.begin(), layout.exits.end()), layout.exits.end());

  for (auto& [kind, doubt] : doubts) reading.notes.push_back(std::move(doubt));
  reading.hides_marks = templated != nullptr && (!layout.start || layout.exits.empty());
  if (!reading.hides_marks) return;
  reading.notes.push_back(fmt::format("the template {} on line {} may hide a start or an exit: detach it in Tiled",
                                      in_quotes(*templated->attribute("template")), templated->line));
}

}  // namespace clew::maze_files
