#include "maze_files/pictures/sampling.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "maze/stats.hpp"
#include "maze_files/shape.hpp"

namespace clew::maze_files {
namespace {

using maze::Block;
using maze::Tile;

/// Letters, dots and arrows at the two ends.
constexpr int most_marked_cells = 4;
/// How much stronger than the paper beside it a line in a gap must be to cast doubt on the gap.
constexpr double faintest_wall = 0.2;

double median_of(std::vector<double>& values) {
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

int distance_between(Colour a, Colour b) {
  return std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue);
}

bool is_near(Colour a, Colour b) {
  constexpr int leeway = 60;
  return distance_between(a, b) <= leeway;
}

class Sampler {
 public:
  Sampler(const RuledPicture& picture, bool trusting) : picture_(picture), trusting_(trusting) {
    walls() = maze::Walls::filled(static_cast<int32_t>(picture.across.spans.size()),
                                  static_cast<int32_t>(picture.down.spans.size()));
  }

  Sampled run() {
    const bool thin = picture_.has_thin_walls();
    for (const Tile tile : walls().area()) {
      walls()[tile] = (thin ? is_line(tile) : is_solid(tile)) ? Block::wall : Block::floor;
      if (!sampled_.is_clear && !trusting_) return std::move(sampled_);
    }
    if (thin) check_lines();
    read_colours(thin);
    return std::move(sampled_);
  }

 private:
  maze::Walls& walls() { return sampled_.layout.walls; }
  Span across(Tile tile) const { return picture_.across.spans[tile.x]; }
  Span down(Tile tile) const { return picture_.down.spans[tile.y]; }
  Tile middle_of(Tile tile) const {
    return {std::midpoint(across(tile).from, across(tile).to), std::midpoint(down(tile).from, down(tile).to)};
  }
  void expect(bool plain) { sampled_.is_clear = sampled_.is_clear && plain; }
  void expect_a_mark() { expect(++marked_ <= most_marked_cells); }

  double ink_in(Span xs, Span ys) const {
    int64_t ink = 0;
    for (int32_t y = ys.from; y < ys.to; ++y) {
      const Block* row = &picture_.inked[{xs.from, y}];
      ink += std::count(row, row + xs.length(), Block::wall);
    }
    return static_cast<double>(ink) / (1.0 * xs.length() * ys.length());
  }

  /// A letter has paper between its strokes, and a wall that another colour has stained has none.
  bool shows_no_paper(Tile tile) const {
    const Span xs = across(tile).core();
    const Span ys = down(tile).core();
    for (const Tile at : maze::Area{xs.from, ys.from, xs.length(), ys.length()}) {
      if (picture_.palette.strength_of(picture_.pixels[at]) < 0.5) return false;
    }
    return true;
  }

  bool is_solid(Tile tile) {
    constexpr int32_t smallest_lettered_block = 10;
    const double ink = ink_in(across(tile).core(), down(tile).core());
    if (ink > 0.25 && ink < 0.75) {
      expect(across(tile).length() >= smallest_lettered_block);
      expect_a_mark();
      if (shows_no_paper(tile)) return true;
    }
    return ink >= (trusting_ ? 0.5 : 0.75);
  }

  /// How much of `along` has ink anywhere across `line`.
  double cover_of(Span line, Span along, bool upright) const {
    int32_t covered = 0;
    for (int32_t at = along.from; at < along.to; ++at) {
      const Span here{at, at + 1};
      covered += (upright ? ink_in(line, here) : ink_in(here, line)) > 0 ? 1 : 0;
    }
    return 1.0 * covered / along.length();
  }

  bool is_line(Tile tile) {
    const bool upright = tile.x % 2 == 0;
    if (upright == (tile.y % 2 == 0)) return upright ? take_post(tile) : is_filled_cell(tile);
    const Span line = upright ? across(tile) : down(tile);
    const Span along = upright ? down(tile) : across(tile);
    const double cover = cover_of(line, along.core(), upright);
    if (cover > 0.5) {
      expect(cover_of(line, along, upright) >= (picture_.palette.crisp ? 1 : 0.9));
      return true;
    }
    expect(cover <= 0.35);
    if (walls().area().grown(-1).contains(tile)) note_ridge(line, along.core(), upright);
    return false;
  }

  /// A post that no wall touches is often left undrawn.
  bool take_post(Tile tile) {
    bare_posts_ += ink_in(across(tile), down(tile)) > 0 ? 0 : 1;
    return true;
  }

  bool is_filled_cell(Tile tile) {
    const Span xs = across(tile);
    const Span ys = down(tile);
    if (ink_in(xs.core(), ys.core()) <= 0.03) return false;
    if (ink_in(xs, ys) > 0.95) return true;
    expect_a_mark();
    // A line from wall to wall is a wall that this grid has no place for.
    for (int32_t x = xs.core().from; x < xs.core().to; ++x) expect(ink_in({x, x + 1}, ys) < 1);
    for (int32_t y = ys.core().from; y < ys.core().to; ++y) expect(ink_in(xs, {y, y + 1}) < 1);
    return false;
  }

  /// A wall that is too faint, or of another colour, still stands out from the floor on both sides. An answer that
  /// crosses the gap does not.
  void note_ridge(Span line, Span along, bool upright) {
    constexpr int32_t reach = 2;
    if (std::min(picture_.across.passage, picture_.down.passage) <= 2 * reach) return;
    std::vector<double> ridges;
    for (int32_t at = along.from; at < along.to; ++at) {
      const auto strength = [&](int32_t over) {
        return picture_.palette.strength_of(
            picture_.pixels.at_or(upright ? Tile{over, at} : Tile{at, over}, picture_.palette.paper));
      };
      double most = 0;
      for (int32_t over = line.from - 1; over <= line.to; ++over) most = std::max(most, strength(over));
      ridges.push_back(most - std::max(strength(line.from - 1 - reach), strength(line.to + reach)));
    }
    ridges_.push_back(median_of(ridges));
  }

  void check_lines() {
    // Squared paper has a faint line in every gap.
    if (!ridges_.empty()) expect(std::ranges::max(ridges_) <= median_of(ridges_) + faintest_wall);
    const Tile posts{walls().width / 2 + 1, walls().height / 2 + 1};
    expect(4 * bare_posts_ <= int64_t{posts.x} * posts.y);
    // An answer in the walls' own ink looks like the walls of a grid twice as fine, which it cuts in two.
    if (bare_posts_ > 0 && posts.x % 2 == 1 && posts.y % 2 == 1) expect(maze::stats_of(walls()).components == 1);
  }

  /// Finds the marks in Clew's own colours, and what else is coloured on the floor.
  void read_colours(bool thin) {
    maze::Layout& layout = sampled_.layout;
    std::vector<Tile> starts;
    std::vector<Tile> coloured;
    bool exact = true;
    for (const Tile tile : walls().area()) {
      if (!is_open(walls(), tile)) continue;
      const Tile middle = middle_of(tile);
      const Colour colour = picture_.pixels[middle];
      const bool starts_here = is_near(colour, colour_of(start_ink));
      if (starts_here || is_near(colour, colour_of(exit_ink))) {
        (starts_here ? starts : layout.exits).push_back(tile);
        exact = exact && colour == colour_of(starts_here ? start_ink : exit_ink);
      } else if (picture_.palette.strength_of(colour) > 0.5 && picture_.inked[middle] == Block::floor) {
        coloured.push_back(tile);
      }
    }
    if (!exact && (starts.size() != 1 || layout.exits.size() > most_marked_cells)) {
      starts.clear();
      layout.exits.clear();
    }
    if (!starts.empty()) layout.start = starts.front();
    sampled_.has_answer = coloured.size() > 2;
    // Among blocks, a second colour could as well be more walls. Those would stand where posts do.
    const auto is_post = [](Tile tile) { return tile.x % 2 == 0 && tile.y % 2 == 0; };
    if (!thin && sampled_.has_answer) expect(std::ranges::none_of(coloured, is_post) || is_answer(layout, coloured));
    if (!thin && sampled_.has_answer && !picture_.palette.crisp) check_for_stains(coloured);
  }

  /// A JPEG smears an answer's colour over the walls beside it, and a stained wall must not pass for the answer.
  void check_for_stains(const std::vector<Tile>& coloured) {
    std::vector<Colour> colours(coloured.size());
    std::ranges::transform(coloured, colours.begin(), [&](Tile tile) { return picture_.pixels[middle_of(tile)]; });
    const auto from_ink = [&](Colour colour) { return distance_between(colour, picture_.palette.ink); };
    std::ranges::sort(colours, {}, from_ink);
    expect(2 * from_ink(colours.front()) >= from_ink(colours[colours.size() / 2]));
  }

  const RuledPicture& picture_;
  bool trusting_;
  Sampled sampled_;
  int marked_ = 0;
  int64_t bare_posts_ = 0;
  std::vector<double> ridges_;
};

}  // namespace

Sampled sample(const RuledPicture& picture, bool trusting) { return Sampler(picture, trusting).run(); }

}  // namespace clew::maze_files
