// A day of the siege on open ground, to which a test brings its own processions.
#pragma once

#include "games/guard/rig.hpp"
#include "games/guard/rules/siege/processions.hpp"
#include "games/guard/rules/wayfinding.hpp"

namespace clew::guard::test {

using siege::Gift;
using siege::Leader;

struct Siege : Rig {
  explicit Siege(std::initializer_list<Gift> gifts = {}) : Rig(1, 2, Mode::siege) {
    siege().processions = {{}};
    siege().gifts = gifts;
    config.tuning.siege->haste_percent = {0};
  }

  siege::Siege& siege() { return *state.siege; }

  /// Lets a whole procession in by a gate at once.
  std::span<Admirer> march(Leader leader, int32_t size, int32_t gate = 0) {
    siege().processions.push_back({.leader = leader, .gate = gate, .size = size});
    for (int32_t count = 0; count < size; ++count) {
      siege().processions.back().due = 0;
      Turn now = turn();
      siege::admit_processions(now);
    }
    return std::span(day().admirers).last(size);
  }

  /// A procession in single file along the straight corridor of `row`, walking west. Its leader is at x = `head`.
  void line_up(Leader leader, int32_t size, int32_t head = 5, int32_t row = 1) {
    for (int32_t x = 1; x < day().walls.width - 1; ++x) {
      day().walls[Tile{x, row}] = maze::Block::floor;
      day().walls[Tile{x, row + 1}] = maze::Block::wall;
    }
    for (Admirer& admirer : march(leader, size)) {
      admirer.tile = admirer.next = {head++, row};
      admirer.way.clear();
      // To the end of the corridor, where he marks time.
      for (int32_t x = 1; x < admirer.tile.x; ++x) admirer.way.push_back({x, row});
      admirer.way.insert(admirer.way.begin(), 100, {1, row});
    }
  }

  /// How many are scared by one roar from there, and by all that follows from it.
  int roar_from(Tile tile) {
    const int before = count<Scared>();
    stand_at(tile);
    roar();
    play(seconds(4));
    return count<Scared>() - before;
  }

  /// These stand still.
  void halt() {
    for (Admirer& admirer : day().admirers) admirer.begin(Doing::gazing, seconds(60));
  }

  void go_to_bed() {
    day().clock = dusk() - 1;
    play(2);
  }
};

}  // namespace clew::guard::test
