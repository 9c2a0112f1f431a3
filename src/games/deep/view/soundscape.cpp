#include "games/deep/view/soundscape.hpp"

#include "games/deep/rules/light.hpp"
#include "render/math.hpp"

namespace clew::deep {
namespace {

constexpr float hearing = 10;
constexpr float seconds_to_calm = 6;
/// Semitones of the theme's scale, E minor.
constexpr std::array scale{0, 2, 3, 5, 7, 8, 10};
constexpr int32_t highest_chime = 19;

}  // namespace

Soundscape::Soundscape(audio::Mixer& mixer, const State& state) : mixer_(mixer) {
  mixer.load_sounds("games/deep/sounds.txt");
  mixer.play_music(state.homecoming ? "games/deep/homecoming.music" : "games/deep/theme.music");
}

void Soundscape::hold(std::string_view sound, float gain, float pitch) {
  if (gain > 0) {
    mixer_.hold(sound, {.gain = gain, .pitch = pitch});
  } else {
    mixer_.release(sound);
  }
}

void Soundscape::follow(const Config& config, const State& state, bool over, float dt) {
  const Vec2 ear = to_vec(state.fish.at);
  const bool hunted = std::ranges::any_of(state.creatures, [&](const Creature& it) {
    return it.mind ? is_hunting(it) : it.kind == Kind::angler && is_lit(config, state, it.at);
  });
  fear_ = over ? 0 : (hunted ? 1 : saturate(fear_ - dt / seconds_to_calm));
  mixer_.set_listener({ear.x, ear.y}, 0, hearing);
  const bool muffled = state.fish.ink > 0 || (state.homecoming && state.homecoming->stay.doused);
  mixer_.set_room(0.45F, muffled && !over ? 0.7F : 0.2F);
  mixer_.set_tension(over ? 0 : saturate(0.6F * state.collected / eggs_left(config.start) + 0.45F * fear_));

  const Trap trap = config.reef.trap_at(maze::tile_at(state.fish.at));
  const float effort =
      over ? 0
           : saturate(to_float(length(state.fish.velocity)) * ticks_per_second / to_float(config.tuning.fish.speed));
  hold("water", 1);
  hold("heartbeat", std::sqrt(fear_), 0.9F + 0.45F * fear_);
  hold("swim", effort);
  hold("kelp", trap.kelp ? effort : 0);
  hold("current", trap.current && !over ? 1 : 0);
}

void Soundscape::chime(int32_t eggs) {
  const auto note = static_cast<size_t>(std::min(eggs - 1, highest_chime));
  const size_t octave = note / scale.size();
  mixer_.play("egg", {.pitch = std::exp2(octave + scale[note % scale.size()] / 12.F)});
}

}  // namespace clew::deep
