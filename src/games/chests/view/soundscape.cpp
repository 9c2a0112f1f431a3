#include "games/chests/view/soundscape.hpp"

#include "games/chests/rules/opening.hpp"
#include "maze/sight.hpp"

namespace clew::chests {
namespace {

constexpr float earshot = 7;
constexpr float behind_a_wall = 0.75F;

struct Murmur {
  std::string_view sound;
  std::array<Feature, 2> of;
};
constexpr std::array<Murmur, 3> murmurs{{{"fire", {Feature::brazier, Feature::chandelier}},
                                         {"trickle", {Feature::fountain, Feature::pool}},
                                         {"chime", {Feature::crystals, Feature::bell}}}};

audio::Play heard_from(const Dungeon& dungeon, const Player& player, Tile source) {
  const bool clear = can_see(dungeon.masonry().walls, player.at, centre_of(source));
  return {.gain = clear ? 1 : 0.6F, .at = spot_of(source), .muffle = clear ? 0 : behind_a_wall};
}

void sound_nearest(audio::Mixer& mixer, const Dungeon& dungeon, const Player& player, const Murmur& murmur) {
  std::optional<Tile> nearest;
  float least = earshot;
  for (const Landmark& landmark : dungeon.masonry().landmarks) {
    const float distance = glm::distance(place_of(landmark.at), to_vec(player.at));
    if (distance >= least || std::ranges::find(murmur.of, landmark.feature) == murmur.of.end()) continue;
    nearest = landmark.at;
    least = distance;
  }
  if (nearest)
    mixer.hold(murmur.sound, heard_from(dungeon, player, *nearest));
  else
    mixer.release(murmur.sound);
}

/// It grows with the level and with the time spent in it, and is highest on the run for the exit.
float tension_in(const State& state) {
  if (has_key(state)) return 0.9F;
  return 0.3F * progress(static_cast<float>(state.level), 1, 8) +
         0.35F * progress(static_cast<float>(state.clock), 0, seconds(90));
}

}  // namespace

void sound_dungeon(audio::Mixer& mixer, const Config& config, const State& state, const Dungeon& dungeon,
                   const Gaze& gaze) {
  mixer.play_music("games/chests/theme.music");
  mixer.set_tension(tension_in(state));
  mixer.set_listener({gaze.at.x, gaze.at.y}, gaze.heading, earshot);
  mixer.set_room(0.45F, 0);
  mixer.hold("drone");
  mixer.hold("exit_hum", heard_from(dungeon, state.player, dungeon.exit()));
  for (const Murmur& murmur : murmurs) sound_nearest(mixer, dungeon, state.player, murmur);
  if (chest_in_reach(config, state))
    mixer.hold("heartbeat");
  else
    mixer.release("heartbeat");
}

void sound_distance(audio::Mixer& mixer, const Config& config, const State& state) {
  constexpr std::array<std::string_view, 3> stirrings{"far_chain", "far_lid", "far_wind"};
  if (state.clock == 0 || state.clock % seconds(5) != 0) return;
  Random random = Random::stream(config.seed + state.level, "stirrings", state.clock);
  if (random.chance(3, 5)) return;
  const Vec2 at = to_vec(state.player.at) + along(uniform(random, 0, tau)) * (earshot / 3);
  mixer.play(random.pick(stirrings), {.at = audio::Spot{at.x, at.y}, .muffle = behind_a_wall / 2});
}

void silence_dungeon(audio::Mixer& mixer) {
  mixer.stop_music();
  for (const std::string_view sound : {"exit_hum", "heartbeat"}) mixer.release(sound);
  for (const Murmur& murmur : murmurs) mixer.release(murmur.sound);
}

}  // namespace clew::chests
