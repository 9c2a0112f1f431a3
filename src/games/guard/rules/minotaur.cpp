#include "games/guard/rules/minotaur.hpp"

#include "games/guard/rules/admirers.hpp"
#include "games/guard/rules/footing.hpp"
#include "games/guard/rules/needs.hpp"
#include "games/guard/rules/siege/gifts.hpp"
#include "games/guard/rules/siege/routs.hpp"
#include "games/guard/rules/traps.hpp"
#include "maze/sliding.hpp"

namespace clew::guard {
namespace {

using maze::tile_at;
using sim::Button;

constexpr std::array deeds{Button::action, Button::alt, Button::use};
constexpr Ticks lean_ticks = 9;
constexpr Fixed roaring_pace = 0.7_fx;
constexpr Fixed trumpet_reach = 2_fx;
constexpr Fixed find_door_within = 1.6_fx;

Ticks& kept(Minotaur& him, Button deed) { return him.kept[index_of(deed) - index_of(deeds.front())]; }

Fixed vigour(const Config& config, const Day& day) {
  return is_weak(config, day) ? Fixed::ratio(config.tuning.minotaur.weak_percent, 100) : 1_fx;
}

bool is_solid(const Turn& turn, Tile tile) { return !is_open(turn.day.walls, tile) || turn.maze.in_pagoda(tile); }

void shift(Turn& turn, Point move) {
  const bool charging = turn.day.minotaur.stance == Stance::dashing;
  const auto blocks = [&](Tile tile) {
    return is_solid(turn, tile) && !(charging && is_cracked(turn.maze, turn.day.walls, tile));
  };
  Point& at = turn.day.minotaur.position;
  at =
      maze::slide(at, move + nudge(at, move, blocks), minotaur_radius, [&](Tile tile) { return is_solid(turn, tile); });
}

void begin(Minotaur& him, Stance stance, Ticks ticks) {
  him.stance = stance;
  him.busy = ticks;
}

void charge(Turn& turn) {
  const Minotaur& him = turn.day.minotaur;
  const Point move = him.facing * (turn.tuning.minotaur.dash_length / dash_ticks);
  const Point horns = him.facing * 0.75_fx;
  for (const Point reach : {Point{horns.x, {}}, Point{{}, horns.y}}) {
    const Tile tile = tile_at(him.position + reach);
    if (!is_cracked(turn.maze, turn.day.walls, tile)) continue;
    turn.day.walls[tile] = maze::Block::floor;
    turn.day.broken.push_back(tile);
    turn.events.emplace_back(WallBroken{tile.x, tile.y});
  }
  shift(turn, move);
}

void try_secret_doors(Turn& turn, Point way) {
  Minotaur& him = turn.day.minotaur;
  std::optional<Tile> exit;
  for (size_t index = 0; index < turn.maze.passages.size(); ++index) {
    const std::array<Tile, 2>& mouths = turn.maze.passages[index].mouths;
    for (size_t end = 0; end < mouths.size(); ++end) {
      if (!within(him.position, centre_of(mouths[end]), find_door_within)) continue;
      if (!turn.day.has_found(index)) turn.events.emplace_back(PassageFound{mouths[end].x, mouths[end].y});
      turn.day.passages_found |= 1 << index;
      const bool against = tile_at(him.position) == mouths[end] && him.position.y < centre_of(mouths[end]).y - 0.1_fx;
      if (against && straight(way) == Direction::north) exit = mouths[1 - end];
    }
  }
  him.leaning = exit ? him.leaning + 1 : std::min(him.leaning + 1, 0);
  if (!exit || him.leaning < lean_ticks) return;
  const Tile here = tile_at(him.position);
  turn.events.emplace_back(PassageUsed{Side::player, here.x, here.y});
  him.position = centre_of(*exit);
  him.facing = {0_fx, 1_fx};
  him.roar = 0;
  // Still pushing north as he comes out must not send him straight back.
  him.leaning = -passage_ticks;
  begin(him, Stance::underground, passage_ticks);
}

void walk(Turn& turn, Point way) {
  Minotaur& him = turn.day.minotaur;
  const Fixed pace = vigour(turn.config, turn.day) * (him.roar > 0 ? roaring_pace : 1_fx);
  if (way != Point{}) shift(turn, way * (turn.tuning.minotaur.speed * pace / ticks_per_second));
  const Tile here = tile_at(him.position);
  const Ticks caught = within(him.position, centre_of(here), trap_radius) ? spring_trap(turn, here, Side::player) : 0;
  if (caught > 0) {
    him.position = centre_of(here);
    begin(him, Stance::trapped, caught);
  } else {
    try_secret_doors(turn, way);
  }
}

void dash_or_dig(Turn& turn) {
  Minotaur& him = turn.day.minotaur;
  if (kept(him, Button::alt) > 0 && him.dash_wait == 0) {
    kept(him, Button::alt) = 0;
    him.dash_wait = turn.tuning.minotaur.dash_every_ticks;
    begin(him, Stance::dashing, dash_ticks);
    turn.events.emplace_back(Dashed{});
  } else if (kept(him, Button::use) > 0 && him.dig_wait == 0 && can_set_trap(turn, tile_at(him.position))) {
    kept(him, Button::use) = 0;
    him.dig_wait = turn.tuning.traps.dig_every_ticks;
    begin(him, Stance::digging, dig_ticks);
    set_trap(turn, tile_at(him.position), Side::player);
    if (turn.has(siege::Gift::conch)) siege::blow_conch(turn, tile_at(him.position));
  }
}

void roar(Turn& turn) {
  Minotaur& him = turn.day.minotaur;
  const MinotaurTuning& tuning = turn.tuning.minotaur;
  count_down(him.roar);
  him.breath = std::min(him.breath + 1, tuning.breaths * tuning.breath_ticks);
  Ticks& wish = kept(him, Button::action);
  if (wish > 0 && him.roar == 0 && him.stance != Stance::underground) {
    if (him.breath >= tuning.breath_ticks) {
      wish = 0;
      if (turn.siege != nullptr) siege::begin_roar(turn);
      if (turn.sisters != nullptr) ++turn.sisters->deeds.roars;
      him.breath -= tuning.breath_ticks;
      him.roar = roar_ticks;
      for (Admirer& admirer : turn.day.admirers) admirer.deafened = false;
      turn.events.emplace_back(Roared{});
    } else if (wish == 1) {
      turn.events.emplace_back(OutOfBreath{});
    }
  }
  if (him.roar == 0) return;
  const Fixed radius = roar_radius(turn.config, turn.day, turn.siege);
  turn.siege != nullptr ? siege::sound_roar(turn, radius) : frighten(turn, radius);
}

}  // namespace

void move_minotaur(Turn& turn, const sim::Input& input) {
  Minotaur& him = turn.day.minotaur;
  for (const Button deed : deeds) {
    count_down(kept(him, deed));
    if (input.buttons.newly(him.held).has(deed)) kept(him, deed) = keep_press_ticks;
  }
  him.held = input.buttons;
  count_down(him.dash_wait);
  count_down(him.dig_wait);

  const Point way = sim::movement(input);
  if (him.stance == Stance::free) {
    if (way != Point{}) him.facing = with_length(way, 1_fx);
    dash_or_dig(turn);
  }
  if (him.stance == Stance::free) {
    walk(turn, way);
  } else {
    if (him.stance == Stance::dashing) charge(turn);
    if (--him.busy <= 0) begin(him, Stance::free, 0);
  }
  roar(turn);
}

Fixed roar_reach(const Config& config, const Day& day, const siege::Siege* siege) {
  const MinotaurTuning& tuning = config.tuning.minotaur;
  if (siege != nullptr && siege->has(siege::Gift::trumpet)) {
    const bool full =
        day.minotaur.roar > 0 ? siege->full_roar : day.minotaur.breath == tuning.breaths * tuning.breath_ticks;
    if (full) return tuning.roar_reach + trumpet_reach;
  }
  return tuning.roar_reach * vigour(config, day);
}

Fixed roar_radius(const Config& config, const Day& day, const siege::Siege* siege) {
  const Ticks left = day.minotaur.roar;
  const Ticks shrink_ticks = roar_ticks - roar_grow_ticks;
  const Fixed share =
      left > shrink_ticks ? Fixed::ratio(roar_ticks - left, roar_grow_ticks) : Fixed::ratio(left, shrink_ticks);
  return roar_reach(config, day, siege) * share * (2_fx - share);
}

}  // namespace clew::guard
