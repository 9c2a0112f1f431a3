// How Sisters' own things look and sound: Phaedra's deeds, her card, and the marks on those whom she fools.
#pragma once

#include "games/guard/view/look.hpp"
#include "render/looks/drawing.hpp"
#include "render/scene/sprites.hpp"
#include "stage/view/effects.hpp"

namespace clew::guard {

struct SistersLooks {
  stage::Cue footfall, called, skipped, slipped, fooled, lost_her, saw_through, picked, served;
  stage::WordsLook led_points;
  std::vector<render::Burst> skipping;
  render::Sprites smitten, wise, her_ring;
  render::Drawing in_train, partner, pointer, counter;
  render::Curve stand_back, call_spread, call_strength;
  Colour call_colour;
  float count_width = 0, size = 1, stride = 1;
  CLEW_FIELDS(footfall, called, skipped, slipped, fooled, lost_her, saw_through, picked, served, led_points, skipping,
              smitten, wise, her_ring, in_train, partner, pointer, counter, stand_back, call_spread, call_strength,
              call_colour, count_width, size, stride)
};

inline const render::Looks<SistersLooks> sisters_looks{"games/guard/looks/sisters.toml"};

constexpr std::string_view face_of(sim::Seat seat) { return seat == sisters::phaedra_seat ? "phaedra" : "minotaur"; }

}  // namespace clew::guard
