#include <gtest/gtest.h>

#include "content/packing.hpp"
#include "content/xml.hpp"
#include "maze/generators.hpp"
#include "maze_files/reading.hpp"

namespace clew::maze_files {
namespace {

using maze::Layout;

Layout scribble(Seed seed) {
  Random random = Random::stream(seed, "scribble");
  const int32_t width = random.between(1, 9);
  std::vector<std::string> rows(random.between(1, 9), std::string(width, '.'));
  const std::string_view letters = random.pick(std::array{"#", ".", "#.", "###...E"});
  for (std::string& row : rows) std::ranges::generate(row, [&] { return random.pick(letters); });
  if (random.chance(1, 2)) rows.back()[random.below(width)] = 'S';
  return maze::from_rows(rows);
}

Layout generated(Seed seed) {
  Random random = Random::stream(seed, "maze");
  return maze::generate({maze::Algorithm::wilson, 15, 9, 0.5_fx}, random);
}

Layout through(const Layout& layout, std::string_view name, const WriteOptions& options = {}) {
  return parse_maze(format_maze(layout, name, options), name, {.doors = false}).layout;
}

TEST(RoundTrip, AnyLayoutSurvivesEveryFormat) {
  for (Seed seed = 0; seed < 200; ++seed) {
    const Layout layout = scribble(seed);
    for (const auto* name : {"m.txt", "m.MAZE", "m.png"}) ASSERT_EQ(through(layout, name), layout) << name << seed;
    ASSERT_EQ(through(layout, "m.map"), Layout{layout.walls}) << seed;
    for (const LayerEncoding encoding : every<LayerEncoding>) {
      for (const auto* name : {"m.tmx", "m.tmj"})
        ASSERT_EQ(through(layout, name, {.encoding = encoding}), layout) << seed;
    }
  }
}

TEST(RoundTrip, AChamberedMazeSurvivesAsADrawing) {
  for (Seed seed = 0; seed < 50; ++seed) {
    EXPECT_EQ(through(generated(seed), "m.txt", {.style = TextStyle::drawing}), generated(seed));
  }
  EXPECT_EQ(test::error_of([] {
              format_maze(maze::from_rows({"###", "#.#", "##."}), "m.txt", {.style = TextStyle::drawing});
            }),
            "m.txt: a drawing needs a post at 2,2");
}

TEST(RoundTrip, AFileWithNoEndingIsKnownByWhatItHolds) {
  for (const auto* name : {"m.txt", "m.map", "m.tmx", "m.tmj", "m.png"}) {
    EXPECT_EQ(parse_maze(format_maze(generated(1), name), "pipe").layout.walls, generated(1).walls) << name;
  }
}

TEST(Pictures, TheSolutionAndHeatShowAndStillReadAsFloor) {
  const Layout layout = generated(1);
  const WriteOptions solved{.solution = maze::shortest_path(layout.walls, *layout.start, layout.exits.front())};
  const WriteOptions heated{.heat = maze::distances_from(layout.walls, *layout.start)};
  for (const WriteOptions& options : {solved, heated}) {
    EXPECT_NE(format_maze(layout, "m.png", options), format_maze(layout, "m.png"));
    EXPECT_EQ(through(layout, "m.png", options), layout);
  }
  const content::XmlElement svg = content::parse_xml(format_maze(layout, "m.svg", solved));
  EXPECT_TRUE(svg.attribute("width")->ends_with("mm"));
  EXPECT_NE(svg.child("polyline"), nullptr);
}

TEST(Pictures, AnotherProgramsPictureIsReadByItsBlocks) {
  // 6x4 pixels with alpha: dark blue, transparent black and light grey, above white, black and black.
  const std::string picture = content::from_base64(
      "iVBORw0KGgoAAAANSUhEUgAAAAYAAAAECAYAAACtBE5DAAAAIUlEQVR42mNgYKj4D8EQcOLEif8gzIBT4j8UAMVQMS4JAAdkKyGanuPmAAAAAElF"
      "TkSuQmCC");
  EXPECT_EQ(reading(picture, "m.png"), "#../.##");
  EXPECT_EQ(reading(picture, "m.png", {.scale = 1}), "##..../##..../..####/..####");
  EXPECT_EQ(reading(picture, "m.png", {.scale = 4}), "m.png: 6x4 pixels do not divide into blocks of 4");
  EXPECT_TRUE(reading(picture.substr(0, 50), "m.png").starts_with("m.png: the picture is damaged or cut short"));
}

TEST(Pictures, AChunkCannotClaimMoreThanTheFileHolds) {
  std::string picture = format_maze(generated(1), "m.png");
  picture[picture.find("tEXt") - 4] = '\x7F';
  EXPECT_EQ(reading(picture, "m.png"),
            "m.png: the picture is damaged or cut short (a chunk runs past the end of the file)");
}

TEST(Pictures, TooLargeAOneIsRefusedFromItsHeader) {
  const std::string header =
      content::from_base64("iVBORw0KGgoAAAANSUhEUgAAIAEAAOpgCAYAAAD98W74AAAAAElEQVQ1rwYeAAAAAElFTkSuQmCC");
  EXPECT_EQ(reading(header, "m.png"), "m.png: the picture is 8193x60000 pixels; the limit is 8192x8192");
}

}  // namespace
}  // namespace clew::maze_files
