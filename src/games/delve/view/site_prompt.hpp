// What stands by the hero in a lair, at a shrine, a cache, the trader or the stairs: a button, and a note on the
// monster. Neither covers the hero or a way out.
#pragma once

#include <optional>
#include <vector>

#include "games/delve/view/chamber_note.hpp"
#include "games/delve/view/map_view.hpp"

namespace clew::delve {

/// It is made afresh for each use, from the map as it was last drawn.
class SitePrompt {
 public:
  SitePrompt(const Context& context, const MapView& map, Rect screen);

  void take_input(Context& context) const;
  /// The note gives way to one on a chamber that is pointed at.
  void draw(const Context& context, bool with_note) const;

  /// Both are empty where there is none.
  Rect button() const { return button_ ? button_->rect : Rect{}; }
  Rect note() const { return note_place_; }
  /// The button, for a screen reader; empty where there is none.
  std::string in_words(const Context& context) const { return button_ ? context.in_words(*button_) : ""; }
  /// Round these, the hero and the ways out.
  Rect extent() const { return rect_round(kept_clear_); }

 private:
  std::vector<Rect> kept_clear_;
  std::optional<KeyButton> button_;
  /// None for the trader, whose page opens.
  std::optional<Act> act_;
  std::optional<ChamberNote> note_;
  Rect note_place_;
};

}  // namespace clew::delve
