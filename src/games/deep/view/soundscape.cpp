#include "games/deep/view/soundscape.hpp"

#include "games/deep/rules/hunt/senses.hpp"
#include "games/deep/rules/light.hpp"
#include "render/math.hpp"

namespace clew::deep {
namespace {

constexpr float hearing = 10;
constexpr float echo = 0.45F;
/// How muffled sounds are.
constexpr float clear_water = 0.2F, thick_water = 0.7F;
constexpr float seconds_to_calm = 6;
/// Semitones of the theme's scale, E minor.
constexpr std::array scale{0, 2, 3, 5, 7, 8, 10};
constexpr int32_t highest_chime = 19;

}  // namespace

Soundscape::Soundscape(audio::Mixer& mixer, const State& state) : mixer_(mixer) {
  mixer.load_sounds("games/deep/sounds.txt");
  mixer.play_music(state.homecoming || state.hunt ? "games/deep/homecoming.music" : "games/deep/theme.music");
}

void Soundscape::hold(std::string_view sound, float gain, float pitch) {
  if (gain > 0) {
    mixer_.hold(sound, {.gain = gain, .pitch = pitch});
  } else {
    mixer_.release(sound);
  }
}

void Soundscape::update_fear(bool roused, bool over, float dt) {
  fear_ = over ? 0 : (roused ? 1 : saturate(fear_ - dt / seconds_to_calm));
}

void Soundscape::hold_water(const Config& config, Point at, Point velocity, bool over) {
  const Vec2 ear = to_vec(at);
  mixer_.set_listener({ear.x, ear.y}, 0, hearing);
  const Trap trap = config.reef.trap_at(maze::tile_at(at));
  const float effort =
      over ? 0 : saturate(to_float(length(velocity)) * ticks_per_second / to_float(config.tuning.fish.speed));
  hold("water", 1);
  hold("heartbeat", std::sqrt(fear_), 0.9F + 0.45F * fear_);
  hold("swim", effort);
  hold("kelp", trap.kelp ? effort : 0);
  hold("current", trap.current && !over ? 1 : 0);
}

void Soundscape::follow(const Config& config, const State& state, bool over, float dt) {
  const bool hunted = std::ranges::any_of(state.creatures, [&](const Creature& it) {
    return it.mind ? is_hunting(it) : it.kind == Kind::angler && !is_hidden(state, it) && is_lit(config, state, it.at);
  });
  update_fear(hunted, over, dt);
  const bool muffled = state.fish.ink > 0 || (state.homecoming && state.homecoming->stay.doused);
  mixer_.set_room(echo, muffled && !over ? thick_water : clear_water);
  mixer_.set_tension(over ? 0 : saturate(0.6F * state.collected / eggs_left(config.start) + 0.45F * fear_));
  hold_water(config, state.fish.at, state.fish.velocity, over);
}

void Soundscape::follow_angler(const Config& config, const State& state, bool over, float dt) {
  const Creature& angler = angler_of(state);
  update_fear(angler_sees(config, state, state.fish.at), over, dt);
  mixer_.set_room(echo, clear_water);
  mixer_.set_tension(fear_);
  hold_water(config, angler.at, angler.velocity, over);
}

void Soundscape::chime(int32_t eggs) {
  const auto note = static_cast<size_t>(std::min(eggs - 1, highest_chime));
  const size_t octave = note / scale.size();
  mixer_.play("egg", {.pitch = std::exp2(octave + scale[note % scale.size()] / 12.F)});
}

}  // namespace clew::deep
