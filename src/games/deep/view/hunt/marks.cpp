#include "games/deep/view/hunt/marks.hpp"

namespace clew::deep {
namespace {

struct HuntMarks {
  render::Drawing shelter, trace, splash, bearing;
  Colour trace_colour{}, splash_colour{};
  CLEW_FIELDS(shelter, trace, splash, bearing, trace_colour, splash_colour)
};

const render::Looks<HuntMarks> hunt_marks{"games/deep/looks/hunt_marks.toml"};

float staleness(const Tuning& tuning, const Trace& trace) {
  return static_cast<float>(trace.age) / static_cast<float>(tuning.hunt->wake.ticks);
}

Colour colour_of(const Trace& trace) { return trace.splash ? hunt_marks->splash_colour : hunt_marks->trace_colour; }

}  // namespace

void draw_shelter(const Brush& brush, const Config& config) {
  const Vec2 home = place_of(config.reef.home);
  brush.draw(
      hunt_marks->shelter, home, 0,
      {{"reach", to_float(config.tuning.hunt->fish.shelter)}, {"seen", brush.lit(home).a}, {"time", brush.time}});
}

void draw_trace(const Brush& brush, const Tuning& tuning, const Trace& trace) {
  brush.draw(trace.splash ? hunt_marks->splash : hunt_marks->trace, to_vec(trace.at), 0,
             {{"age", staleness(tuning, trace)}, {"colour", colour_of(trace)}});
}

void draw_bearing(const Brush& brush, const Tuning& tuning, const Trace& trace, Vec2 angler) {
  const Vec2 way = to_vec(trace.at) - angler;
  brush.draw(hunt_marks->bearing, angler, render::heading_of(way),
             {{"age", staleness(tuning, trace)}, {"far", glm::length(way)}, {"colour", colour_of(trace)}});
}

}  // namespace clew::deep
