#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "core/error.hpp"
#include "core/text.hpp"
#include "maze_files/shape.hpp"
#include "maze_files/tiled/tiled.hpp"
#include "maze_files/tiled/tiled_data.hpp"
#include "maze_files/tiled/tiled_json.hpp"
#include "maze_files/tiled/tiled_marks.hpp"

namespace clew::maze_files {
namespace {

using content::XmlElement;
using maze::Area;
using maze::Tile;

constexpr int32_t farthest_tile = 1 << 28;
/// Over all the layers of an infinite map.
constexpr int64_t most_chunk_tiles = int64_t{4} * largest_side * largest_side;
constexpr size_t most_layers = 1000;
constexpr size_t most_layers_listed = 40;

struct Layer {
  /// With its groups before it: "Dungeon/Walls".
  std::string path;
  std::string_view name;
  const XmlElement* element;
  MapPoint offset;

  const XmlElement& data() const {
    const XmlElement* data = element->child("data");
    if (data == nullptr) throw Error(fmt::format("the layer {} has no data", in_quotes(path)), element->line);
    return *data;
  }
};

struct Contents {
  std::vector<Layer> layers;
  std::vector<MapObject> objects;
};

void gather(const XmlElement& parent, const std::string& prefix, MapPoint offset, Contents& contents) {
  constexpr size_t longest_name = 200;
  for (const XmlElement& child : parent.children) {
    const std::string_view name = trimmed(child.attribute("name").value_or("")).substr(0, longest_name);
    const auto shifted = [&] {
      return MapPoint{offset.x + number_of(child, "offsetx"), offset.y + number_of(child, "offsety")};
    };
    if (child.is("layer")) contents.layers.push_back({prefix + std::string(name), name, &child, shifted()});
    if (contents.layers.size() > most_layers)
      throw Error(fmt::format("more than the limit of {} tile layers", most_layers), child.line);
    if (child.is("object")) contents.objects.push_back({&child, offset});
    if (child.is("group") || child.is("objectgroup"))
      gather(child, prefix + std::string(name) + '/', shifted(), contents);
  }
}

int64_t whole_of(const XmlElement& element, std::string_view attribute) {
  const std::optional<std::string_view> text = element.attribute(attribute);
  if (!text) throw Error(fmt::format("the {} has no {}", lower_case(element.name), attribute), element.line);
  const std::optional<int64_t> whole = parse_whole(*text);
  if (!whole)
    throw Error(fmt::format("expected a whole number for {}, found {}", attribute, in_quotes(*text)), element.line);
  return *whole;
}

std::vector<Layer> layers_called(std::span<const Layer> layers, std::string_view wanted) {
  std::vector<Layer> exact;
  std::vector<Layer> in_any_case;
  const auto alike = [&](std::string_view name) {
    const std::string lower = lower_case(name);
    return wanted.empty() ? lower == "walls" || lower == "collision" : lower == lower_case(wanted);
  };
  for (const Layer& layer : layers) {
    if (!wanted.empty() && layer.path == wanted) exact.push_back(layer);
    if (alike(layer.name) || alike(layer.path)) in_any_case.push_back(layer);
  }
  return exact.empty() ? in_any_case : exact;
}

Layer choose_layer(std::span<const Layer> layers, const ReadOptions& options, int line) {
  const std::string_view wanted = trimmed(options.layer);
  if (layers.empty()) throw Error("the map has no tile layer", line);
  const std::vector<Layer> found = layers_called(layers, wanted);
  if (found.size() == 1) return found.front();
  if (wanted.empty() && layers.size() == 1) return layers.front();
  std::vector<std::string> names;
  std::vector<Undecided::Answer> answers;
  for (const Layer& layer : layers.first(std::min(layers.size(), most_layers_listed))) {
    names.push_back(in_quotes(layer.path));
    answers.push_back({layer.path, options});
    answers.back().options.layer = layer.path;
  }
  if (layers.size() > names.size()) names.emplace_back("...");
  throw Undecided(Error(fmt::format("{} tile layer is named {}; choose the walls with --layer from: {}",
                                    found.empty() ? "no" : "more than one",
                                    wanted.empty() ? R"("walls" or "collision")" : in_quotes(wanted), joined(names)),
                        line),
                  std::move(answers));
}

maze::Walls read_finite(const XmlElement& map, const Layer& layer, const ReadOptions& options, TileKinds& kinds) {
  const int64_t width = whole_of(map, "width");
  const int64_t height = whole_of(map, "height");
  check_size(width, height, options, map.line);
  for (const std::string_view side : {"width", "height"}) {
    if (layer.element->attribute(side) && whole_of(*layer.element, side) != whole_of(map, side)) {
      throw Error(fmt::format("the layer's {} is not the map's", side), layer.element->line);
    }
  }
  return read_tiles(layer.data(), layer.data(), static_cast<int32_t>(width), static_cast<int32_t>(height), kinds);
}

Area area_of(const XmlElement& chunk) {
  const int64_t width = whole_of(chunk, "width");
  const int64_t height = whole_of(chunk, "height");
  check_size(width, height, {}, chunk.line);
  const auto place = [&](std::string_view axis) {
    const int64_t whole = whole_of(chunk, axis);
    if (whole < -farthest_tile || whole > farthest_tile) throw Error("this chunk lies too far out", chunk.line);
    return static_cast<int32_t>(whole);
  };
  return {place("x"), place("y"), static_cast<int32_t>(width), static_cast<int32_t>(height)};
}

/// Calls `visit(tile, line)`.
template <class Visit>
void for_each_filled_tile(const Layer& layer, TileKinds kinds, Visit&& visit) {
  for (const XmlElement& chunk : layer.data().children) {
    if (!chunk.is("chunk")) continue;
    const Area area = area_of(chunk);
    const maze::Walls tiles = read_tiles(layer.data(), chunk, area.w, area.h, kinds);
    for (const Tile tile : tiles.area()) {
      if (tiles[tile] == maze::Block::wall) visit(tile + Tile{area.x, area.y}, chunk.line);
    }
  }
}

Area filled_area(std::span<const Layer> layers, const ReadOptions& options) {
  int64_t tiles = 0;
  for (const Layer& layer : layers) {
    for (const XmlElement& chunk : layer.data().children) {
      if (chunk.is("chunk")) tiles += int64_t{area_of(chunk).w} * area_of(chunk).h;
      if (tiles > most_chunk_tiles) {
        throw Error(fmt::format("the chunks hold more than the limit of {} tiles", most_chunk_tiles), chunk.line);
      }
    }
  }
  Area filled;
  for (const Layer& layer : layers) {
    for_each_filled_tile(layer, {}, [&](Tile tile, int line) {
      if (filled.contains(tile)) return;
      if (filled.w == 0) filled = {tile.x, tile.y, 1, 1};
      const Tile from{std::min(filled.x, tile.x), std::min(filled.y, tile.y)};
      const Tile to{std::max(filled.x + filled.w, tile.x + 1), std::max(filled.y + filled.h, tile.y + 1)};
      filled = {from.x, from.y, to.x - from.x, to.y - from.y};
      check_size(filled.w, filled.h, options, line);
    });
  }
  require(filled.w > 0, "the map is infinite and has no tiles");
  return filled;
}

std::vector<uint32_t> named_tiles(std::string_view text) {
  std::vector<uint32_t> numbers;
  if (text.empty()) return numbers;
  for (const std::string_view word : split(text, ',')) {
    const int64_t number = parse_whole(word).value_or(0);
    require(number > 0 && number <= without_flips,
            "in a Tiled map, --wall takes the numbers of tiles, such as 3,4, not " + in_quotes(text));
    numbers.push_back(static_cast<uint32_t>(number));
  }
  return numbers;
}

/// A layer that is filled throughout holds the floor's tiles too. Of two kinds of tile, the border's is the wall.
void tell_floor_from_wall(Reading& reading, const XmlElement& map, const Layer& layer, const ReadOptions& options,
                          TileKinds kinds) {
  kinds.walls = {kinds.seen.front()};
  reading.layout.walls = read_finite(map, layer, options, kinds);
  if (kinds.seen.size() != 2 || !is_framed(reading.layout.walls)) {
    throw Error(fmt::format("the layer {} has a tile on every block: give the numbers of the walls' tiles with --wall",
                            in_quotes(layer.path)),
                layer.element->line);
  }
  reading.notes.push_back(fmt::format("tile {} is wall", kinds.seen.front()));
}

Reading read_map(const XmlElement& map, const ReadOptions& options) {
  if (!map.is("map")) throw Error("expected a Tiled <map>, found " + in_quotes(map.name), map.line);
  const std::string orientation = word_of(map, "orientation");
  if (!orientation.empty() && orientation != "orthogonal") {
    throw Error(fmt::format("this map is {}; only orthogonal maps can be read", in_quotes(orientation)), map.line);
  }
  Contents contents;
  gather(map, "", {}, contents);
  const Layer layer = choose_layer(contents.layers, options, map.line);
  const bool assumed = layers_called(contents.layers, trimmed(options.layer)).empty();
  TileKinds kinds{named_tiles(options.wall)};

  Reading reading;
  if (assumed) reading.notes.push_back(fmt::format("the only tile layer, {}, is the walls", in_quotes(layer.path)));
  maze::Layout& layout = reading.layout;
  Tile origin;
  if (word_of(map, "infinite") == "1" || word_of(map, "infinite") == "true" || layer.data().child("chunk") != nullptr) {
    const Area area = filled_area(contents.layers, options);
    origin = {area.x, area.y};
    layout.walls = maze::Walls::filled(area.w, area.h);
    for_each_filled_tile(layer, kinds,
                         [&](Tile tile, int /*line*/) { layout.walls[tile - origin] = maze::Block::wall; });
  } else {
    layout.walls = read_finite(map, layer, options, kinds);
    const bool full = std::ranges::count(layout.walls.cells, maze::Block::floor) == 0;
    if (assumed && full && options.wall.empty()) tell_floor_from_wall(reading, map, layer, options, kinds);
  }
  require(!assumed || std::ranges::count(layout.walls.cells, maze::Block::floor) > 0,
          "the only tile layer leaves no floor: give the numbers of the walls' tiles with --wall");
  const MapPoint corner{layer.offset.x + origin.x * number_of(map, "tilewidth"),
                        layer.offset.y + origin.y * number_of(map, "tileheight")};
  read_marks(reading, contents.objects, map, corner);
  return reading;
}

}  // namespace

Reading parse_tmx(std::string_view bytes, const ReadOptions& options) {
  return read_map(content::parse_xml(bytes), options);
}

Reading parse_tmj(std::string_view bytes, const ReadOptions& options) { return read_map(tmj_as_tmx(bytes), options); }

}  // namespace clew::maze_files
