// A few lines about a chamber of the map: who lives there, and what the walk would risk.
#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "games/delve/view/context.hpp"

namespace clew::delve {

class ChamberNote {
 public:
  /// `way` is the chambers on the way to it.
  ChamberNote(const Context& context, Tile chamber, std::span<const Tile> way);

  bool is_empty() const { return lines_.empty(); }
  /// The first line alone, and all of them.
  std::string title() const { return is_empty() ? "" : lines_.front().first; }
  std::string in_words() const;
  Vec2 size() const;
  void draw(Rect box) const;

 private:
  const Context& context_;
  std::vector<std::pair<std::string, render::TextStyle>> lines_;
};

/// A place of that size inside `bounds`, next to one of `kept_clear` or to them all, that covers least of them.
Rect place_beside(Vec2 size, std::span<const Rect> kept_clear, Rect bounds);
Rect rect_round(std::span<const Rect> rects);

}  // namespace clew::delve
