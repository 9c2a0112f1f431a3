// Other people's files, which are not part of the project: see docs/players/mazes.md.

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>

#include "maze/diagonal_solver.hpp"
#include "maze/stats.hpp"
#include "maze_files/length.hpp"
#include "maze_files/reading.hpp"
#include "maze_files/text/moving_ai.hpp"

namespace clew::maze_files {
namespace {

class PublicData : public testing::Test {
 protected:
  void SetUp() override {
    const char* chosen = std::getenv("CLEW_TEST_DATA");
    folder_ = chosen != nullptr ? chosen : "../shared/data";
    if (!std::filesystem::is_directory(folder_)) GTEST_SKIP() << "no public maze files in " << folder_;
  }

  std::vector<std::string> files(std::string_view kind, std::string_view ending) const {
    std::vector<std::string> paths;
    for (const auto& entry : std::filesystem::directory_iterator(folder_ / kind)) {
      if (entry.path().extension() == ending) paths.push_back(entry.path().string());
    }
    EXPECT_FALSE(paths.empty()) << kind;
    return paths;
  }

  std::filesystem::path folder_;
};

TEST_F(PublicData, EveryScenarioMatchesItsPublishedOptimum) {
  for (const std::string& map : files("movingai", ".map")) {
    const maze::Walls walls = read_maze_file(map).layout.walls;
    maze::DiagonalSolver solver(walls);
    for (const Query& query : read_scenario_file(map + ".scen", walls)) {
      const std::optional<maze::Route> route = solver.route(query.from, query.to);
      ASSERT_TRUE(route) << map << ':' << query.line;
      ASSERT_NEAR(length_of(*route), query.optimum, 0.001) << map << ':' << query.line;
    }
  }
}

TEST_F(PublicData, EveryMicromouseMazeIsSolvedAndDrawnAgainAsItWas) {
  for (const std::string& path : files("micromouse", ".txt")) {
    const maze::Layout layout = read_maze_file(path, {.doors = false}).layout;
    EXPECT_EQ(format_maze(layout, path, {.style = TextStyle::drawing}), content::read_file(path)) << path;
    if (!layout.start || layout.exits.empty()) continue;
    EXPECT_TRUE(maze::straight_route(layout.walls, *layout.start, layout.exits)) << path;
  }
}

TEST_F(PublicData, PicturesAndMicromouseFilesHaveTheirKnownFigures) {
  struct Known {
    const char* name;
    int32_t side, open, dead_ends, loops;
    maze::Tile from, to;
    size_t length;
  };
  for (const Known& known : {Known{"pictures/mikepound-tiny.png", 10, 43, 6, 2, {3, 0}, {7, 9}, 15},
                             {"pictures/mikepound-normal.png", 41, 801, 103, 0, {3, 0}, {31, 40}, 308},
                             {"pictures/mazelib-prims_5x5_plain.png", 11, 49, 9, 0, {1, 1}, {9, 9}, 16},
                             {"pictures/mazelib-prims_7x7.png", 15, 97, 16, 0, {1, 1}, {13, 13}, 24},
                             {"micromouse/mms-ieee2016.map", 33, 524, 16, 13, {1, 31}, {15, 15}, 134},
                             {"micromouse/mms-example1.num", 33, 525, 15, 14, {1, 31}, {15, 15}, 170},
                             {"micromouse/APEC2017.maz", 33, 518, 16, 7, {1, 31}, {15, 15}, 218}}) {
    SCOPED_TRACE(known.name);
    const maze::Walls walls = read_maze_file((folder_ / known.name).string()).layout.walls;
    const auto stats = maze::stats_of(walls);
    EXPECT_EQ(walls.area(), (maze::Area{0, 0, known.side, known.side}));
    EXPECT_EQ(stats.open, known.open);
    EXPECT_EQ(stats.dead_ends, known.dead_ends);
    EXPECT_EQ(stats.loops, known.loops);
    EXPECT_EQ(maze::shortest_path(walls, known.from, known.to).size(), known.length + 1);
  }
}

TEST_F(PublicData, OrthogonalTiledMapsLoadAndOthersAreRefusedByName) {
  const auto path = [&](std::string_view name) { return (folder_ / "tiled" / name).string(); };
  const auto refusal = [&](std::string_view name) { return test::error_of([&] { read_maze_file(path(name)); }); };
  EXPECT_EQ(std::ranges::count(read_maze_file(path("perspective_walls.tmx")).layout.walls.cells, maze::Block::wall),
            77);
  EXPECT_EQ(
      std::ranges::count(read_maze_file(path("sewers.tmx"), {.layer = "Bottom"}).layout.walls.cells, maze::Block::wall),
      2500);
  EXPECT_TRUE(refusal("sewers.tmx").ends_with(R"(--layer from: "Bottom", "Top")"));
  EXPECT_NE(refusal("hexagonal-mini.tmx").find(R"(this map is "hexagonal")"), std::string::npos);
}

}  // namespace
}  // namespace clew::maze_files
