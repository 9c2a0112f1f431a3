#include "games/chests/view/soundscape.hpp"

#include "games/chests/rules/opening.hpp"
#include "games/chests/rules/riddles/hazards.hpp"
#include "games/chests/rules/riddles/torch.hpp"
#include "maze/sight.hpp"

namespace clew::chests {
namespace {

constexpr float earshot = 7;
constexpr float behind_a_wall = 0.75F;
/// In blocks from the listener, when the exit is further than that.
constexpr float hum_stands_at = 2;
constexpr float faintest_hum = 0.4F, loudest_hum = 1.6F;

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

/// With the key in hand it carries through the whole maze, from the way that the exit lies.
audio::Play exit_as_heard(const State& state, const Dungeon& dungeon, Vec2 from) {
  audio::Play play = heard_from(dungeon, state.player, dungeon.exit());
  if (!has_key(state)) return play;
  const Vec2 way = place_of(dungeon.exit()) - from;
  const Vec2 at = from + way * std::min(1.F, hum_stands_at / std::max(glm::length(way), 1.F));
  return {.gain = glm::mix(faintest_hum, loudest_hum, hum_of_exit(dungeon, from)),
          .at = audio::Spot{at.x, at.y},
          .muffle = play.muffle / 2};
}

/// It grows with the level and with the time spent in it, and is highest on the run for the exit.
float tension_in(const State& state) {
  if (state.riddles && seconds_of_oil(*state.riddles) <= low_oil) return 1;
  if (has_key(state)) return 0.9F;
  return 0.3F * progress(static_cast<float>(state.level), 1, 8) +
         0.35F * progress(static_cast<float>(state.clock), 0, seconds(90));
}

}  // namespace

void sound_dungeon(audio::Mixer& mixer, const Config& config, const State& state, const Dungeon& dungeon,
                   const Gaze& gaze) {
  mixer.play_music(state.riddles ? "games/chests/riddles.music" : "games/chests/theme.music");
  mixer.set_tension(tension_in(state));
  mixer.set_listener({gaze.at.x, gaze.at.y}, gaze.heading, earshot);
  mixer.set_room(0.45F, 0);
  mixer.hold("drone");
  mixer.hold("exit_hum", exit_as_heard(state, dungeon, gaze.at));
  if (const std::optional<Warden> warden = state.riddles ? warden_of(config, state) : std::nullopt)
    mixer.hold("keys", heard_from(dungeon, state.player, maze::tile_at(warden->at)));
  else
    mixer.release("keys");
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

float hum_of_exit(const Dungeon& dungeon, Vec2 from) {
  const maze::Walls& walls = dungeon.masonry().walls;
  const float near = progress(glm::distance(from, place_of(dungeon.exit())), std::max(walls.width, walls.height), 0);
  return near * near;
}

void silence_dungeon(audio::Mixer& mixer) {
  mixer.stop_music();
  for (const std::string_view sound : {"exit_hum", "heartbeat", "keys"}) mixer.release(sound);
  for (const Murmur& murmur : murmurs) mixer.release(murmur.sound);
}

}  // namespace clew::chests
