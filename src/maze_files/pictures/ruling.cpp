#include "maze_files/pictures/ruling.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace clew::maze_files {
namespace {

constexpr size_t most_fits = 4;
/// Of all edges. The ends of thin walls, and marks in the cells, lie off the grid.
constexpr double most_off_cells = 0.25;
constexpr double most_off_blocks = 0.04;
/// Any edge lies near a line of a finer grid.
constexpr double finest_fitted_block = 2.4;

/// How far rounding, a blur or a thicker border may move an edge.
double leeway_for(double pitch) { return std::min(std::max(1.1, pitch / 6), 0.3 * pitch); }

int32_t nearest(double place) { return static_cast<int32_t>(std::lround(place)); }

/// The place near `expected` that has the most edges.
int32_t snapped(const std::vector<int64_t>& edges, double expected, double leeway) {
  const auto last = static_cast<int32_t>(edges.size()) - 1;
  int32_t best = std::clamp(nearest(expected), 0, last);
  for (int32_t at = std::max(0, nearest(std::ceil(expected - leeway))); at <= last && at <= expected + leeway; ++at) {
    if (edges[at] > edges[best]) best = at;
  }
  return best;
}

}  // namespace

Edges::Edges(const maze::Walls& inked, maze::Area box, bool across)
    : origin_(across ? box.x : box.y),
      starts_((across ? box.w : box.h) + 1),
      stops_(starts_),
      ink_runs_(starts_),
      gap_runs_(starts_) {
  const int32_t lines = across ? box.h : box.w;
  const std::ptrdiff_t back = across ? 1 : inked.width;
  std::vector<int32_t> last_edges(lines);
  for (int32_t y = across ? 0 : 1; y < box.h; ++y) {
    const maze::Block* row = &inked[{box.x, box.y + y}];
    for (int32_t x = across ? 1 : 0; x < box.w; ++x) {
      if (row[x] == row[x - back]) continue;
      const bool starts = row[x] == maze::Block::wall;
      const int32_t at = across ? x : y;
      int32_t& last = last_edges[across ? y : x];
      ++(starts ? starts_ : stops_)[at];
      if (last > 0) ++(starts ? gap_runs_ : ink_runs_)[at - last];
      last = at;
      ++edge_count_;
    }
  }
  last_start_ = length();
  for (int64_t passed = 0; first_stop_ < length() && 4 * passed < lines;) passed += stops_[++first_stop_];
  for (int64_t passed = 0; last_start_ > 0 && 4 * passed < lines;) passed += starts_[--last_start_];

  const auto usual = static_cast<int32_t>(std::ranges::max_element(ink_runs_) - ink_runs_.begin());
  int64_t runs = 0;
  int64_t pixels = 0;
  for (int32_t run = std::max(1, usual - 1); run <= std::min(length(), usual + 1); ++run) {
    runs += ink_runs_[run];
    pixels += ink_runs_[run] * run;
  }
  wall_ = runs > 0 ? static_cast<double>(pixels) / static_cast<double>(runs) : first_stop_;
}

/// Gives up once it passes `most`.
double Edges::share_off_grid(double pitch, double leeway, double most) const {
  const auto is_off = [&](int32_t distance) {
    return std::abs(distance - pitch * std::round(distance / pitch)) > leeway;
  };
  double off = 0;
  for (int32_t at = 1; at < length() && off <= most; ++at) {
    const int64_t stops = stops_[at] > 0 && is_off(at - first_stop_) ? stops_[at] : 0;
    const int64_t starts = starts_[at] > 0 && is_off(last_start_ - at) ? starts_[at] : 0;
    off += static_cast<double>(stops + starts) / static_cast<double>(edge_count_);
  }
  return off;
}

std::vector<Ruling> Edges::fit_cells() const {
  // Fits that are about as good go by their count, since half of a right pitch fits too.
  constexpr double grades = 12;
  std::vector<std::pair<int32_t, int32_t>> fits;
  for (int32_t count = 2; pitch_of(count) >= std::max(wall_ + 0.8, 1.2 * wall_); ++count) {
    const double off = share_off_grid(pitch_of(count), leeway_for(pitch_of(count)), most_off_cells);
    if (off <= most_off_cells) fits.emplace_back(static_cast<int32_t>(off * grades), count);
  }
  std::ranges::sort(fits);
  std::vector<Ruling> rulings;
  for (const auto& [grade, count] : fits) {
    if (rulings.size() < most_fits) rulings.push_back(ruled_in_cells(count));
  }
  return rulings;
}

Ruling Edges::ruled_in_cells(int32_t count) const {
  const double pitch = pitch_of(count);
  const double leeway = leeway_for(pitch);
  Ruling ruling{{}, wall_, pitch - wall_, 1.0 * std::max(first_stop_, length() - last_start_)};
  int32_t from = 0;
  const auto reach = [&](int32_t to) {
    to = std::min(std::max(to, from + 1), length());
    ruling.spans.push_back({origin_ + std::min(from, to - 1), origin_ + to});
    from = to;
  };
  for (int32_t cell = 0; cell < count; ++cell) {
    reach(snapped(stops_, first_stop_ + cell * pitch, leeway));
    reach(snapped(starts_, last_start_ - (count - 1 - cell) * pitch, leeway));
  }
  reach(length());
  return ruling;
}

std::vector<Ruling> Edges::fit_blocks() const {
  constexpr double thinnest_border = 0.7;
  const double inside = last_start_ - first_stop_;
  const int32_t after = length() - last_start_;
  std::vector<Ruling> rulings;
  for (int32_t count = 1; inside / count >= finest_fitted_block && rulings.size() < most_fits; ++count) {
    const double block = inside / count;
    if (std::min(first_stop_, after) < thinnest_border * block) continue;
    if (share_off_grid(block, leeway_for(block), most_off_blocks) > most_off_blocks) continue;
    Ruling& ruling = rulings.emplace_back(Ruling{{}, block, block, 1.0 * std::max(first_stop_, after)});
    const auto edge = [&](int32_t index) {
      return origin_ + std::clamp(nearest(first_stop_ + index * block), 0, length());
    };
    for (int32_t index = -nearest(first_stop_ / block); index < count + nearest(after / block); ++index)
      ruling.spans.push_back({edge(index), edge(index + 1)});
  }
  return rulings;
}

Ruling Edges::ruled_in_blocks(int32_t count) const {
  const double block = 1.0 * length() / count;
  Ruling ruling{{}, block, block, 1.0 * std::max(first_stop_, length() - last_start_)};
  for (int32_t index = 0; index < count; ++index)
    ruling.spans.push_back({origin_ + nearest(index * block), origin_ + nearest((index + 1) * block)});
  return ruling;
}

int32_t Edges::exact_block() const {
  int32_t block = length();
  for (int32_t at = 1; at < length(); ++at) {
    if (starts_[at] + stops_[at] > 0) block = std::gcd(block, at);
  }
  return block;
}

bool Edges::has_runs_of(int32_t length) const {
  return first_stop_ == length || 20 * (ink_runs_[length] + gap_runs_[length]) >= edge_count_;
}

}  // namespace clew::maze_files
