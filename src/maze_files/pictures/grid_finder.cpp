#include "maze_files/pictures/grid_finder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "maze_files/pictures/outline.hpp"
#include "maze_files/pictures/sampling.hpp"
#include "maze_files/pictures/squares.hpp"
#include "maze_files/shape.hpp"

namespace clew::maze_files {
namespace {

/// How strong a pixel must be to count as ink. A smoothed thin line is faint, and a tinted floor is not.
constexpr std::array ink_strengths{0.5, 0.3, 0.15, 0.75};
/// With fewer, thin walls cannot be told from a few rooms made of blocks.
constexpr size_t fewest_cells = 6;

double ratio_of(double a, double b) { return std::max(a, b) / std::min(a, b); }

/// Cells are near square, unless the walls were stretched with them.
bool go_together(const Ruling& across, const Ruling& down) {
  return ratio_of(across.wall + across.passage, down.wall + down.passage) <= 1.6 ||
         ratio_of(across.wall / across.passage, down.wall / down.passage) <= 1.25;
}

std::string pixels_text(double pixels) { return fmt::format("{:g} px", std::round(10 * pixels) / 10); }

class GridFinder {
 public:
  GridFinder(const Pixels& pixels, const Palette& palette, double strength)
      : pixels_(pixels), palette_(palette), inked_(inked_pixels(pixels, palette, strength)) {}

  std::optional<FoundMaze> find() const {
    for (const Outline& outline : find_outlines(inked_, inked_.area())) {
      std::optional<FoundMaze> found = fit(outline);
      if (!found) continue;
      if (outline.rival.w > 0) {
        for (const Outline& other : find_outlines(inked_, outline.rival))
          require(!fit(other), "the picture holds more than one maze: crop it to one");
      }
      return found;
    }
    return std::nullopt;
  }

  std::optional<FoundMaze> take_stated(const ReadOptions& options) const {
    std::vector<Outline> outlines = find_outlines(inked_, inked_.area());
    std::optional<FoundMaze> found;
    // The first outline that bears the grid out, or else the closest one that lies in no frame.
    for (const bool trusting : {false, true}) {
      for (const Outline& outline : outlines) {
        if (found || (trusting && outline.is_inner)) continue;
        const Edges across(inked_, outline.box, true);
        const Edges down(inked_, outline.box, false);
        const maze::Tile cells = options.cells;
        if (outline.box.w < std::max(2 * cells.x + 1, options.grid.x)) continue;
        if (outline.box.h < std::max(2 * cells.y + 1, options.grid.y)) continue;
        found = cells.x > 0 ? read(outline, across.ruled_in_cells(cells.x), down.ruled_in_cells(cells.y), trusting)
                            : read(outline, across.ruled_in_blocks(options.grid.x),
                                   down.ruled_in_blocks(options.grid.y), trusting);
      }
      std::ranges::reverse(outlines);
    }
    return found;
  }

 private:
  std::optional<FoundMaze> fit(const Outline& outline) const {
    const Edges across(inked_, outline.box, true);
    const Edges down(inked_, outline.box, false);
    std::optional<FoundMaze> found = first_that_holds(outline, across.fit_cells(), down.fit_cells());
    if (found) return found;
    const int32_t block = std::gcd(across.exact_block(), down.exact_block());
    if (palette_.crisp && across.has_runs_of(block) && down.has_runs_of(block)) {
      found = read(outline, across.ruled_in_blocks(outline.box.w / block), down.ruled_in_blocks(outline.box.h / block));
      // Ink of several colours with wide floor between is more likely a small drawing with its answer.
      const auto is_map = palette_.any_hue ? has_narrow_passages : looks_like_a_map;
      return found && is_map(found->reading.layout.walls) ? found : std::nullopt;
    }
    found = first_that_holds(outline, across.fit_blocks(), down.fit_blocks());
    return found && has_narrow_passages(found->reading.layout.walls) ? found : std::nullopt;
  }

  std::optional<FoundMaze> first_that_holds(const Outline& outline, const std::vector<Ruling>& acrosses,
                                            const std::vector<Ruling>& downs) const {
    for (const Ruling& across : acrosses) {
      for (const Ruling& down : downs) {
        const bool in_blocks = across.wall == across.passage && down.wall == down.passage;
        if (in_blocks ? ratio_of(across.wall, down.wall) > 2.5 : !go_together(across, down)) continue;
        if (!in_blocks && across.spans.size() / 2 * (down.spans.size() / 2) < fewest_cells) continue;
        if (std::optional<FoundMaze> found = read(outline, across, down)) return found;
      }
    }
    return std::nullopt;
  }

  std::optional<FoundMaze> read(const Outline& outline, const Ruling& across, const Ruling& down,
                                bool trusting = false) const {
    const RuledPicture picture{pixels_, palette_, inked_, across, down};
    Sampled sampled = sample(picture, trusting);
    const maze::Walls& walls = sampled.layout.walls;
    if (!trusting && (!sampled.is_clear || !is_framed(walls))) return std::nullopt;
    const double wall = std::midpoint(across.wall, down.wall);
    const double passage = std::midpoint(across.passage, down.passage);
    const bool thin = picture.has_thin_walls();
    // What lies on the same grid as the maze is more of the map, and no caption.
    if (!trusting && !thin && !outline.is_whole && largest_square(pixels_) >= 0.9 * wall) return std::nullopt;

    FoundMaze found{.has_margin = outline.box != pixels_.area()};
    const double thickest_border = thin ? std::max(3 * wall, passage / 2) : 1.4 * wall + 0.5;
    found.is_well_built = std::max(across.border, down.border) <= thickest_border && wall <= 1.3 * passage + 0.5;
    Notes& notes = found.reading.notes;
    notes.push_back(
        ratio_of(wall, passage) > 1.4
            ? fmt::format("{}x{} cells, walls {}", walls.width / 2, walls.height / 2, pixels_text(wall))
            : fmt::format("{}x{} blocks of {}", walls.width, walls.height, pixels_text(std::midpoint(wall, passage))));
    if (found.has_margin)
      notes.emplace_back(outline.is_whole ? "the margin is left out" : "what lies round it is left out");
    if (sampled.has_answer) notes.emplace_back("an answer in colour is floor");
    if (palette_.any_hue) notes.emplace_back("walls of any colour");
    found.reading.layout = std::move(sampled.layout);
    return found;
  }

  const Pixels& pixels_;
  const Palette& palette_;
  maze::Walls inked_;
};

}  // namespace

std::optional<FoundMaze> find_maze(const Pixels& pixels, Shade walls, const ReadOptions& options) {
  const bool stated = options.cells.x > 0 || options.grid.x > 0;
  for (const Palette& palette : find_palettes(pixels, walls)) {
    for (const double strength : ink_strengths) {
      const GridFinder finder(pixels, palette, strength);
      if (std::optional<FoundMaze> found = stated ? finder.take_stated(options) : finder.find()) return found;
      if (palette.crisp && strength < ink_strengths.front()) break;
    }
  }
  return std::nullopt;
}

}  // namespace clew::maze_files
