#include "maze_files/pictures/svg.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "maze_files/pictures/inks.hpp"

namespace clew::maze_files {
namespace {

using maze::Tile;

constexpr double page_width_mm = 180;
constexpr double page_height_mm = 245;
constexpr double largest_block_mm = 8;

/// Where the blocks' edges lie in the picture, along either axis. Even blocks may be thinner than odd ones.
struct Spacing {
  int32_t even;
  int32_t odd;

  int32_t edge(int32_t block) const { return (block + 1) / 2 * even + block / 2 * odd; }
  double middle(int32_t block) const { return (edge(block) + edge(block + 1)) / 2.0; }
};

constexpr Spacing square_blocks{1, 1};
constexpr Spacing thin_walls{1, 6};

Spacing spacing_for(const maze::Layout& layout) {
  const maze::Walls& walls = layout.walls;
  for (const Tile tile : walls.area()) {
    if (tile.x % 2 == 0 && tile.y % 2 == 0 && is_open(walls, tile)) return square_blocks;
  }
  return thin_walls;
}

std::string hex(uint8_t ink) {
  const Colour colour = colour_of(ink);
  return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

/// One path an ink, of a rectangle for each run along a row, so that no seams show between them.
std::string ground(const maze::Grid<uint8_t>& inks, Spacing spacing) {
  std::array<std::string, ink_count> paths;
  for (int32_t y = 0; y < inks.height; ++y) {
    for (int32_t from = 0, to = 0; from < inks.width; from = to) {
      const uint8_t ink = inks[{from, y}];
      while (to < inks.width && inks[{to, y}] == ink) ++to;
      if (ink == floor_ink) continue;
      paths[ink] += fmt::format("M{0} {1}H{2}V{3}H{0}z{4}", spacing.edge(from), spacing.edge(y), spacing.edge(to),
                                spacing.edge(y + 1), to == inks.width ? "\n" : "");
    }
  }
  std::string text;
  for (int ink = ink_count - 1; ink > floor_ink; --ink) {
    if (paths[ink].empty()) continue;
    text +=
        fmt::format(R"(<path fill="{}" {}d=")", hex(ink), ink == wall_ink ? "" : R"(shape-rendering="crispEdges" )");
    text.append(paths[ink]).append("\"/>\n");
  }
  return text;
}

std::string solution(const maze::Path& path, Spacing spacing) {
  if (path.empty()) return {};
  std::string points;
  for (size_t index = 0; index < path.size(); ++index) {
    const bool inner = index > 0 && index + 1 < path.size();
    if (inner && path[index] - path[index - 1] == path[index + 1] - path[index]) continue;
    points += fmt::format("{},{} ", spacing.middle(path[index].x), spacing.middle(path[index].y));
  }
  return fmt::format(R"(<polyline fill="none" stroke="{}" stroke-width="{:g}" stroke-linejoin="round" points="{}"/>)"
                     "\n",
                     hex(solution_ink), spacing.odd * 0.375, points);
}

std::string marks(const maze::Layout& layout, Spacing spacing) {
  const double reach = spacing.odd * 0.375;
  std::string text;
  for (const Tile exit : layout.exits) {
    text += fmt::format("<path fill=\"{0}\" d=\"M{1} {2}m0 -{3}l{3} {3} -{3} {3} -{3} -{3}z\"/>\n", hex(exit_ink),
                        spacing.middle(exit.x), spacing.middle(exit.y), reach * 1.25);
  }
  if (layout.start) {
    text += fmt::format("<circle fill=\"{}\" cx=\"{}\" cy=\"{}\" r=\"{}\"/>\n", hex(start_ink),
                        spacing.middle(layout.start->x), spacing.middle(layout.start->y), reach);
  }
  return text;
}

}  // namespace

std::string format_svg(const maze::Layout& layout, const WriteOptions& options) {
  const Spacing spacing = spacing_for(layout);
  const int32_t margin = spacing.odd;
  const int32_t width = spacing.edge(layout.walls.width) + 2 * margin;
  const int32_t height = spacing.edge(layout.walls.height) + 2 * margin;
  const double mm = std::min({page_width_mm / width, page_height_mm / height, largest_block_mm / spacing.odd});
  std::string text = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.2f}mm" height="{1:.2f}mm" viewBox="-{2} -{2} {3} {4}">
<rect x="-{2}" y="-{2}" width="{3}" height="{4}" fill="{5}"/>
)",
      width * mm, height * mm, margin, width, height, hex(floor_ink));
  text += ground(ground_inks(layout.walls, options.heat), spacing);
  text += solution(options.solution, spacing) + marks(layout, spacing) + "</svg>\n";
  return text;
}

}  // namespace clew::maze_files
