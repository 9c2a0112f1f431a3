#include <gtest/gtest.h>

#include "content/packing.hpp"
#include "maze_files/reading.hpp"

namespace clew::maze_files {
namespace {

std::string tmx(const std::string& inside, const ReadOptions& options = {}) {
  return reading(
      "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'>\n" + inside + "</map>", "m.tmx",
      options);
}

std::string layer(const std::string& name, const std::string& tiles) {
  return "<layer name='" + name + "'><data encoding='csv'>" + tiles + "</data></layer>\n";
}

std::string packed_layer(const std::string& compression, const std::string& base64) {
  return "<layer name='walls'><data encoding='base64' compression='" + compression + "'>\n " + base64 +
         "\n</data></layer>";
}

TEST(Tiled, ReadsEveryEncoding) {
  EXPECT_EQ(tmx(layer("Walls", "\n7,0,\n0,300\n")), "#./.#");
  EXPECT_EQ(tmx("<layer name='COLLISION'><data><tile gid='7'/><tile/><tile gid='0'/><tile gid='1'/></data></layer>"),
            "#./.#");
  // The tiles 7, 0, 0 and 256, packed by other programs than ours.
  EXPECT_EQ(tmx(packed_layer("", "BwAAAAAAAAAAAAAAAAEAAA==")), "#./.#");
  EXPECT_EQ(tmx(packed_layer("zlib", "eJxjZ0ACjAwMAACDAAk=")), "#./.#");
  EXPECT_EQ(tmx(packed_layer("gzip", "H4sIAAAAAAACA2NnQAKMDAwAF9mAEBAAAAA=")), "#./.#");
  EXPECT_EQ(tmx(packed_layer("zstd", "KLUv/QRYXQAAKAcAAQAAAQAGwAL02zFI")), "#./.#");
}

TEST(Tiled, FlipBitsAloneFillNoTile) {
  EXPECT_EQ(tmx(layer("walls", "2147483649,2147483648,4026531840,536870917")), "#./.#");
}

TEST(Tiled, ListsTheLayersWhereTheWallsAreUnclear) {
  const std::string two = layer("Floor", "1,1,1,1") + "<group name='Up'>" + layer("Top", "1,0,0,0") + "</group>";
  EXPECT_EQ(
      tmx(two),
      R"(m.tmx:1: no tile layer is named "walls" or "collision"; choose the walls with --layer from: "Floor", "Up/Top")");
  EXPECT_EQ(tmx(two, {.layer = "top"}), "#./..");
  EXPECT_EQ(tmx(two, {.layer = "Up/Top"}), "#./..");
  const std::string both = layer("walls", "1,1,1,1") + layer("Collision", "0,1,0,0");
  EXPECT_TRUE(tmx(both).starts_with("m.tmx:1: more than one tile layer"));
  EXPECT_EQ(tmx(both, {.layer = "collision"}), ".#/..");
}

TEST(Tiled, CutsAnInfiniteMapDownToItsTiles) {
  EXPECT_EQ(reading(R"({"infinite": true, "tilewidth": 8, "tileheight": 8, "layers": [
      {"type": "group", "name": "g", "layers": [{"type": "tilelayer", "name": "walls", "chunks": [
        {"data": [0, 0, 0, 1], "x": -2, "y": -2, "width": 2, "height": 2},
        {"data": [1, 0, 0, 0], "x": 0, "y": 0, "width": 2, "height": 2}]}]},
      {"type": "tilelayer", "name": "floor", "chunks": [{"data": [5], "x": 1, "y": 0, "width": 1, "height": 1}]},
      {"type": "objectgroup", "objects": [{"name": "Start", "x": -4, "y": 4},
        {"class": "exit", "gid": 3, "x": 8, "y": 0, "width": 8, "height": 8}]}]})",
                    "m.tmj"),
            "#.E/S#.");
  const auto chunks = [](const std::string& x) {
    return tmx(
        "<layer name='walls'><data encoding='csv'><chunk x='0' y='0' width='1' height='1'>1</chunk>\n<chunk x='" + x +
        "' y='0' width='1' height='1'>1</chunk></data></layer>");
  };
  EXPECT_EQ(chunks("-2"), "#.#");
  EXPECT_EQ(chunks("100000"), "m.tmx:3: the maze reaches 100001x1 blocks; the limit is 8192x8192");
}

TEST(Tiled, RefusesOtherOrientationsByName) {
  EXPECT_EQ(reading("<map orientation='isometric'/>", "m.tmx"),
            R"(m.tmx:1: this map is "isometric"; only orthogonal maps can be read)");
}

TEST(Tiled, RefusesDataOfTheWrongSize) {
  EXPECT_EQ(tmx(layer("walls", "1,0,1")), "m.tmx:2: expected 2x2 tiles, but the data holds only 3");
  EXPECT_EQ(tmx(layer("walls", "1,0,x,1")), "m.tmx:2: expected a tile's number at 0,1, found \"x\"");
  for (const content::Compression encoding :
       {content::Compression::zlib, content::Compression::gzip, content::Compression::zstd}) {
    const std::string name(name_of(encoding));
    const std::string packed = compress(std::string(1 << 22, '\0'), encoding);
    // The end is missing, so this answer shows that reading stopped long before it.
    EXPECT_EQ(tmx(packed_layer(name, content::to_base64(packed.substr(0, packed.size() / 2)))),
              "m.tmx:2: expected 2x2 tiles, but the data holds more");
    EXPECT_EQ(tmx(packed_layer(name, content::to_base64(packed.substr(0, 5)))),
              "m.tmx:2: the compressed data is damaged or cut short");
  }
}

TEST(Tiled, HoldsTheLimitOnLayers) {
  std::string layers = layer("walls", "1,0,0,0");
  for (int count = 1; count < 1000; ++count) layers += layer("more", "");
  EXPECT_EQ(tmx(layers), "#./..");
  EXPECT_EQ(tmx(layers + layer("more", "")), "m.tmx:1002: more than the limit of 1000 tile layers");
}

TEST(Tiled, NamesTheLineInJson) {
  EXPECT_EQ(reading("{\"width\": 1, \"height\": 1, \"layers\": [\n\n{\"type\": \"tilelayer\", \"name\": \"walls\", "
                    "\"data\": []}]}",
                    "m.tmj"),
            "m.tmj:3: expected 1x1 tiles, but the data holds only 0");
  EXPECT_EQ(reading("{\n\"width\": 1,", "m.tmj"), "m.tmj:2: the JSON ends too early: the file is cut short");
  EXPECT_EQ(reading("{\"a\":" + std::string(100'000, '['), "m.tmj"), "m.tmj:1: nested more than 32 levels deep");
  EXPECT_TRUE(reading("[1]", "m.tmj").starts_with("m.tmj:1: no maze here"));
}

}  // namespace
}  // namespace clew::maze_files
