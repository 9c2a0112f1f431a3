// Getting about the map: steps by key, walks to a chamber by click, and what each would risk.
#pragma once

#include "games/delve/view/chart.hpp"

namespace clew::delve {

class Travel {
 public:
  Travel(Desk& desk, Chart& chart) : desk_(desk), chart_(chart) {}

  /// Draws the doors' chances and the way to the pointer, and takes the player's moves. `covered` takes no clicks.
  void run(Rect covered);
  /// Whether the player has, since this was last asked, tried a way that is not there.
  bool take_refusal() { return std::exchange(refused_, false); }
  void stop() { goal_.reset(); }

 private:
  /// The chambers after the hero's; empty where the map shows no way.
  std::vector<Tile> way_to(Tile chamber);
  void draw_doors() const;
  void draw_way(std::span<const Tile> way) const;
  /// It keeps clear of `beside`.
  void draw_note(Tile chamber, std::span<const Tile> way, Rect beside) const;
  void take_keys();
  void refuse();

  Desk& desk_;
  Chart& chart_;
  maze::Flood flood_;
  std::optional<Tile> goal_;
  bool refused_ = false;
};

}  // namespace clew::delve
