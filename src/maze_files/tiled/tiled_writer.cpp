#include <fmt/core.h>

#include <vector>

#include "content/packing.hpp"
#include "core/text.hpp"
#include "maze_files/pictures/png.hpp"
#include "maze_files/tiled/tiled.hpp"

namespace clew::maze_files {
namespace {

constexpr int32_t tile_pixels = 16;

constexpr std::string_view tmx_mark = R"(  <object id="{id}" name="{name}" x="{x}" y="{y}"><point/></object>)";
/// Tiled draws a picture from inside the file only where it is a single tile's.
constexpr std::string_view tmx_map = R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}"
     tilewidth="{tile}" tileheight="{tile}" infinite="0" nextlayerid="3" nextobjectid="{next_id}">
 <tileset firstgid="1" name="wall" tilewidth="{tile}" tileheight="{tile}" tilecount="1" columns="0">
  <tile id="0">
   <image format="png" width="{tile}" height="{tile}"><data encoding="base64">{picture}</data></image>
  </tile>
 </tileset>
 <layer id="1" name="walls" width="{width}" height="{height}">
  <data {encoding}>
{data}
  </data>
 </layer>
 <objectgroup id="2" name="marks">
{marks}
 </objectgroup>
</map>
)";

constexpr std::string_view tmj_mark =
    R"(   {{"id": {id}, "name": "{name}", "point": true, "x": {x}, "y": {y}, "width": 0, "height": 0, "visible": true}})";
constexpr std::string_view tmj_map = R"({{
 "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
 "width": {width}, "height": {height}, "tilewidth": {tile}, "tileheight": {tile},
 "infinite": false, "nextlayerid": 3, "nextobjectid": {next_id},
 "tilesets": [
  {{"firstgid": 1, "name": "wall", "tilewidth": {tile}, "tileheight": {tile}, "tilecount": 1, "columns": 1,
   "imagewidth": {tile}, "imageheight": {tile}, "image": "{picture_file}"}}
 ],
 "layers": [
  {{"id": 1, "type": "tilelayer", "name": "walls", "x": 0, "y": 0, "width": {width}, "height": {height},
   "opacity": 1, "visible": true, {encoding}"data": {data}}},
  {{"id": 2, "type": "objectgroup", "name": "marks", "x": 0, "y": 0, "opacity": 1, "visible": true, "objects": [
{marks}
  ]}}
 ]
}}
)";

std::string layer_data(const maze::Walls& walls, LayerEncoding encoding) {
  std::string data;
  if (encoding == LayerEncoding::csv) {
    for (const maze::Tile tile : walls.area()) {
      data += walls[tile] == maze::Block::wall ? "1," : "0,";
      if (tile.x == walls.width - 1) data += '\n';
    }
    data.resize(data.size() - 2);
    return data;
  }
  data.resize(4 * walls.cells.size());
  for (size_t index = 0; index < walls.cells.size(); ++index)
    data[4 * index] = walls.cells[index] == maze::Block::wall ? 1 : 0;
  return content::to_base64(
      compress(data, from_name<content::Compression>(name_of(encoding)).value_or(content::Compression::none)));
}

std::vector<std::string> marks_of(const maze::Layout& layout, std::string_view pattern) {
  std::vector<std::string> marks;
  const auto add = [&](std::string_view name, maze::Tile tile) {
    marks.push_back(fmt::format(fmt::runtime(pattern), fmt::arg("id", marks.size() + 1), fmt::arg("name", name),
                                fmt::arg("x", tile.x * tile_pixels + tile_pixels / 2),
                                fmt::arg("y", tile.y * tile_pixels + tile_pixels / 2)));
  };
  if (layout.start) add("start", *layout.start);
  for (const maze::Tile exit : layout.exits) add("exit", exit);
  return marks;
}

std::string fill_in(std::string_view pattern, const maze::Layout& layout, std::string_view encoding,
                    std::string_view data, std::string_view marks) {
  return fmt::format(
      fmt::runtime(pattern), fmt::arg("width", layout.walls.width), fmt::arg("height", layout.walls.height),
      fmt::arg("tile", tile_pixels), fmt::arg("next_id", layout.exits.size() + 2),
      fmt::arg("picture", content::to_base64(wall_tile_picture())), fmt::arg("picture_file", wall_tile_file),
      fmt::arg("encoding", encoding), fmt::arg("data", data), fmt::arg("marks", marks));
}

}  // namespace

std::string wall_tile_picture() {
  return format_png({maze::Walls::filled(1, 1, maze::Block::wall)}, {.scale = tile_pixels});
}

std::string format_tmx(const maze::Layout& layout, const WriteOptions& options) {
  const bool compressed = options.encoding != LayerEncoding::csv && options.encoding != LayerEncoding::base64;
  const std::string encoding = fmt::format(R"({}="{}")", compressed ? R"(encoding="base64" compression)" : "encoding",
                                           name_of(options.encoding));
  return fill_in(tmx_map, layout, encoding, layer_data(layout.walls, options.encoding),
                 joined(marks_of(layout, tmx_mark), "\n"));
}

std::string format_tmj(const maze::Layout& layout, const WriteOptions& options) {
  const std::string marks = joined(marks_of(layout, tmj_mark), ",\n");
  const std::string data = layer_data(layout.walls, options.encoding);
  if (options.encoding == LayerEncoding::csv) return fill_in(tmj_map, layout, "", "[\n" + data + ']', marks);
  const std::string encoding = fmt::format(R"("encoding": "base64", "compression": "{}", )",
                                           options.encoding == LayerEncoding::base64 ? "" : name_of(options.encoding));
  return fill_in(tmj_map, layout, encoding, '"' + data + '"', marks);
}

}  // namespace clew::maze_files
