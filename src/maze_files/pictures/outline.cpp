#include "maze_files/pictures/outline.hpp"

#include <algorithm>
#include <functional>

namespace clew::maze_files {
namespace {

using maze::Area;

constexpr int most_cuts = 6;
/// A line of pixels with one speck in this many is still blank.
constexpr int32_t speck_spacing = 400;

/// How much ink each column and each row of a box holds.
struct Profile {
  Area box;
  std::vector<int32_t> columns;
  std::vector<int32_t> rows;

  Profile(const maze::Walls& inked, Area area) : box(area), columns(area.w), rows(area.h) {
    for (int32_t y = 0; y < box.h; ++y) {
      const maze::Block* row = &inked[{box.x, box.y + y}];
      for (int32_t x = 0; x < box.w; ++x) {
        const int32_t ink = row[x] == maze::Block::wall ? 1 : 0;
        columns[x] += ink;
        rows[y] += ink;
      }
    }
  }

  /// Without the lines at its sides whose ink passes the test.
  template <class Drop>
  Area without(Drop drop_column, Drop drop_row) const {
    const auto kept = [](const std::vector<int32_t>& lines, Drop drop) {
      const auto from = std::ranges::find_if_not(lines, drop) - lines.begin();
      const auto to = lines.rend() - std::find_if_not(lines.rbegin(), lines.rend(), drop);
      return std::pair(static_cast<int32_t>(from), static_cast<int32_t>(std::max(to - from, std::ptrdiff_t{0})));
    };
    const auto [x, w] = kept(columns, drop_column);
    const auto [y, h] = kept(rows, drop_row);
    return {box.x + x, box.y + y, w, h};
  }

  Area without_under(int32_t in_column, int32_t in_row) const {
    const auto under = [](int32_t least) { return [least](int32_t ink) { return ink < least; }; };
    return without(under(in_column), under(in_row));
  }

  Area trimmed() const { return without_under(box.h / speck_spacing + 1, box.w / speck_spacing + 1); }

  /// Without the arrows, ticks and labels that stand out from the border.
  Area walled() const { return without_under(std::ranges::max(columns) / 2, std::ranges::max(rows) / 2); }

  Area inside_frame() const {
    const auto solid = [](int32_t length) { return [length](int32_t ink) { return 10 * ink >= 9 * length; }; };
    // The frame's edge may be soft.
    return without(solid(box.h), solid(box.w)).grown(-1);
  }

  /// The parts between its blank rows, or else between its blank columns. The largest comes first.
  std::vector<Area> parts() const {
    std::vector<Area> found;
    for (const bool by_rows : {true, false}) {
      if (found.size() > 1) break;
      found.clear();
      const std::vector<int32_t>& lines = by_rows ? rows : columns;
      const auto blank = [&](int32_t ink) { return ink <= (by_rows ? box.w : box.h) / speck_spacing; };
      for (auto to = lines.begin(); to != lines.end();) {
        const auto from = std::find_if_not(to, lines.end(), blank);
        to = std::find_if(from, lines.end(), blank);
        const auto at = static_cast<int32_t>(from - lines.begin());
        const auto length = static_cast<int32_t>(to - from);
        if (length > 0)
          found.push_back(by_rows ? Area{box.x, box.y + at, box.w, length} : Area{box.x + at, box.y, length, box.h});
      }
    }
    std::ranges::stable_sort(found, std::greater(), size_of);
    return found;
  }

  static int64_t size_of(Area area) { return int64_t{area.w} * area.h; }
};

bool has_room(Area box) { return box.w >= 3 && box.h >= 3; }

}  // namespace

std::vector<Outline> find_outlines(const maze::Walls& inked, Area within) {
  std::vector<Outline> outlines;
  Outline next{Profile(inked, within).trimmed(), true};
  for (int cuts = 0; cuts <= most_cuts && has_room(next.box); ++cuts) {
    const Profile profile(inked, next.box);
    const Area walled = profile.walled();
    if (has_room(walled) && (outlines.empty() || outlines.back().box != walled))
      outlines.push_back({walled, next.is_whole && walled == next.box, next.is_inner, next.rival});
    next.is_whole = false;
    if (const std::vector<Area> parts = profile.parts(); parts.size() > 1) {
      next.box = Profile(inked, parts[0]).trimmed();
      if (3 * Profile::size_of(parts[1]) > Profile::size_of(parts[0])) next.rival = parts[1];
      continue;
    }
    const Area inside = profile.inside_frame();
    if (!has_room(inside)) break;
    next.box = Profile(inked, inside).trimmed();
    next.is_inner = true;
    if (next.box.clipped(inside.grown(-1)) != next.box) break;
  }
  return outlines;
}

}  // namespace clew::maze_files
