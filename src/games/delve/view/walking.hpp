// Getting about the map: steps by key, walks to a chamber by click, and what each would risk.
#pragma once

#include "games/delve/view/map_view.hpp"

namespace clew::delve {

class Walking {
 public:
  Walking(Context& context, MapView& map) : context_(context), map_(map) {}

  /// `covered` takes no clicks.
  void take_input(Rect covered);
  /// The doors' chances, and the way to the goal or the pointer. Returns whether it has put a note on a chamber.
  bool draw(Rect covered);
  /// Whether the player has, since this was last asked, tried a way that is not there.
  bool take_refusal() { return std::exchange(refused_, false); }
  void stop() { goal_.reset(); }

 private:
  /// The chambers after the hero's; empty where the map shows no way.
  std::vector<Tile> way_to(Tile chamber);
  void draw_doors() const;
  void draw_way(std::span<const Tile> way) const;
  void take_keys();
  void refuse();

  Context& context_;
  MapView& map_;
  maze::Flood flood_;
  std::optional<Tile> goal_;
  bool refused_ = false;
};

}  // namespace clew::delve
