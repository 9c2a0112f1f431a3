// Getting about the map: steps by key, walks to a chamber by click, and what each would risk.
#pragma once

#include "games/delve/view/chart.hpp"

namespace clew::delve {

class Travel {
 public:
  Travel(Desk& desk, const Chart& chart) : desk_(desk), chart_(chart) {}

  /// Draws the doors' chances and the way to the pointer, and takes the player's moves. `covered` takes no clicks.
  void run(Rect covered);
  void stop() { goal_.reset(); }

 private:
  /// The chambers after the hero's; empty where the map shows no way.
  std::vector<Tile> way_to(Tile chamber);
  void draw_doors() const;
  void draw_way(std::span<const Tile> way) const;
  void draw_note(Tile chamber, std::span<const Tile> way) const;
  void take_keys();

  Desk& desk_;
  const Chart& chart_;
  maze::Flood flood_;
  std::optional<Tile> goal_;
};

}  // namespace clew::delve
