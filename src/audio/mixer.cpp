#include "audio/mixer.hpp"

#include <array>
#include <map>
#include <mutex>
#include <string>
#include <tuple>
#include <utility>

#include "audio/recording.hpp"
#include "audio/sequencer.hpp"
#include "audio/source.hpp"
#include "content/assets.hpp"
#include "core/error.hpp"

namespace clew::audio {
namespace {

constexpr size_t crowd = 24;  // beyond this many effects, the oldest fade out
constexpr size_t most_effects = 48;
constexpr float crossfade_seconds = 1.2F;
constexpr float music_start_seconds = 0.02F;
constexpr float speech_fade_seconds = 0.015F;
constexpr float volume_seconds = 0.05F;
constexpr float duck_seconds = 0.4F;
constexpr float room_seconds = 0.5F;
constexpr float tension_seconds = 2;
constexpr float music_under_speech = 0.4F;
constexpr float music_in_pause = 0.45F;
/// By `Side`. A sound that both sides make is as loud as one on a whole screen.
constexpr std::array<Listener, 4> first_listeners{
    {{}, {.ears = {0.75F, 0.3F}}, {.ears = {0.3F, 0.75F}}, {.ears = {0.3F, 0.75F}, .mirrored = true}}};

float share(float value) { return value > 0 ? std::min(value, 1.0F) : 0; }

/// A channel that plays one thing at a time, while what it played before fades out.
template <class Player>
struct Channel {
  struct Entry {
    Player player;
    Fader fader;
    bool current = true;
  };
  std::vector<Entry> entries;

  bool playing() const { return !entries.empty() && entries.back().current; }
  void drop_silent() {
    std::erase_if(entries, [](const Entry& entry) { return !entry.current && entry.fader.level == 0; });
  }
  void stop() {
    for (Entry& entry : entries) entry.current = false;
    drop_silent();
  }
  void start(Player player) {
    stop();
    entries.push_back({std::move(player)});
  }
};

struct BusFader {
  Fader dry, wet;

  void mix(Bus& out, const Bus& in, float target) {
    dry.mix(out.dry, in.dry, target, volume_seconds);
    wet.mix(out.wet, in.wet, target, volume_seconds);
  }
};

}  // namespace

struct Mixer::State {
  // Only the thread that gives the orders uses these.
  Bank bank;
  std::string bank_path, music_path;
  Random random;
  Side side = Side::whole;

  std::mutex mutex;
  std::vector<std::pair<Side, Source>> effects;
  std::map<std::tuple<Side, std::string, int>, Source> held;
  Channel<Sequencer> music;
  Channel<Recording> speech;
  std::array<Listener, 4> listeners = first_listeners;
  Room room, wanted_room;
  Volumes volumes;
  float tension = 0, wanted_tension = 0, duck = 1;
  bool paused = false, started = false;
  BusFader music_fader, effects_fader;
  Fader speech_fader;
  Reverb reverb;
  Limiter limiter;
  Block ready;
  int frames_taken = block_frames;

  Listener& listener(Side of) { return listeners[static_cast<size_t>(of)]; }
  bool leads() const { return side <= Side::left; }

  const Patch& patch(std::string_view name) const {
    const auto found = bank.find(name);
    if (found == bank.end()) throw Error("no sound is called " + in_quotes(name));
    return found->second;
  }

  void drop_finished() {
    std::erase_if(effects, [](const auto& entry) { return entry.second.finished(); });
    std::erase_if(held, [](const auto& entry) { return entry.second.finished(); });
  }

  void start() {
    started = true;
    room = wanted_room;
    tension = wanted_tension;
    music_fader = {{volumes.music}, {volumes.music}};
    effects_fader = {{volumes.effects}, {volumes.effects}};
    speech_fader = {volumes.voice};
  }

  Bus render_effects() {
    room.reverb = approach(room.reverb, wanted_room.reverb, room_seconds);
    room.muffle = approach(room.muffle, wanted_room.muffle, room_seconds);
    Bus bus;
    for (auto& [of, source] : effects) source.render(bus, listener(of), room, paused);
    for (auto& [key, source] : held) source.render(bus, listener(std::get<Side>(key)), room, paused);
    drop_finished();
    return bus;
  }

  Bus render_music() {
    tension = approach(tension, wanted_tension, tension_seconds);
    const bool under_speech = speech.playing() && volumes.voice > 0;
    duck = approach(duck, paused ? music_in_pause : under_speech ? music_under_speech : 1, duck_seconds);
    Bus bus;
    for (auto& [song, fader, current] : music.entries) {
      const Block block = song.render(tension);
      const float from = fader.level;
      const bool alone = current && music.entries.size() == 1;
      fader.mix(bus.dry, block, current ? 1 : 0, alone ? music_start_seconds : crossfade_seconds);
      add(bus.wet, block, from * song.reverb(), fader.level * song.reverb());
    }
    music.drop_silent();
    return bus;
  }

  Block render_speech() {
    Block block;
    for (auto& [recording, fader, current] : speech.entries) {
      if (paused && fader.level == 0) continue;
      fader.mix(block, recording.render(), current && !paused ? 1 : 0, speech_fade_seconds);
      if (recording.finished()) current = false;
    }
    speech.drop_silent();
    return block;
  }

  Block render_block() {
    if (!started) start();
    Bus mix;
    effects_fader.mix(mix, render_effects(), volumes.effects);
    music_fader.mix(mix, render_music(), volumes.music * duck);
    speech_fader.mix(mix.dry, render_speech(), volumes.voice, volume_seconds);
    reverb.run(mix.wet, mix.dry);
    return limiter.run(mix.dry);
  }
};

Mixer::Mixer() : state_(std::make_unique<State>()) {}
Mixer::~Mixer() = default;

void Mixer::load_sounds(std::string_view asset_path) {
  if (asset_path == state_->bank_path) return;
  Bank bank = read_bank(content::script_asset(asset_path));
  bank.merge(state_->bank);
  state_->bank = std::move(bank);
  state_->bank_path = asset_path;
}

void Mixer::set_side(Side side) { state_->side = side; }

void Mixer::play(std::string_view sound, const Play& how) {
  const Patch& patch = state_->patch(sound);
  Source source(patch, how, Source::Mode::once, state_->random.bits());
  const std::scoped_lock lock(state_->mutex);
  auto& effects = state_->effects;
  if (effects.size() >= most_effects) effects.erase(effects.begin());
  if (effects.size() >= crowd) effects[effects.size() - crowd].second.stop();
  effects.emplace_back(state_->side, std::move(source));
}

void Mixer::hold(std::string_view sound, const Play& how, int instance) {
  const Patch& patch = state_->patch(sound);
  const Seed seed = Random::stream(0, sound, instance).bits();
  const std::scoped_lock lock(state_->mutex);
  const auto entry =
      state_->held.try_emplace({state_->side, std::string(sound), instance}, patch, how, Source::Mode::held, seed);
  entry.first->second.steer(how);
}

void Mixer::release(std::string_view sound, int instance) {
  const std::scoped_lock lock(state_->mutex);
  const auto found = state_->held.find({state_->side, std::string(sound), instance});
  if (found == state_->held.end()) return;
  found->second.stop();
  state_->drop_finished();
}

void Mixer::speak(std::string_view ogg_asset_path) {
  if (!state_->leads()) return;
  Recording recording = in_file(ogg_asset_path, [&] { return Recording(content::asset(ogg_asset_path)); });
  const std::scoped_lock lock(state_->mutex);
  state_->speech.start(std::move(recording));
}

void Mixer::hush() {
  if (!state_->leads()) return;
  const std::scoped_lock lock(state_->mutex);
  state_->speech.stop();
}

void Mixer::play_music(std::string_view asset_path) {
  if (asset_path == state_->music_path || !state_->leads()) return;
  Song song = in_file(asset_path, [&] { return read_song(content::script_asset(asset_path)); });
  state_->music_path = asset_path;
  const std::scoped_lock lock(state_->mutex);
  state_->music.start(Sequencer(std::move(song)));
}

void Mixer::stop_music() {
  if (!state_->leads()) return;
  state_->music_path.clear();
  const std::scoped_lock lock(state_->mutex);
  state_->music.stop();
}

void Mixer::set_tension(float zero_to_one) {
  if (!state_->leads()) return;
  const std::scoped_lock lock(state_->mutex);
  state_->wanted_tension = share(zero_to_one);
}

void Mixer::set_listener(Spot at, float heading_radians, float range_in_blocks) {
  const std::scoped_lock lock(state_->mutex);
  Listener& listener = state_->listener(state_->side);
  listener = {at, std::isfinite(heading_radians) ? heading_radians : 0, range_in_blocks, listener.ears,
              listener.mirrored};
}

void Mixer::set_room(float reverb_zero_to_one, float muffle_zero_to_one) {
  if (!state_->leads()) return;
  const std::scoped_lock lock(state_->mutex);
  state_->wanted_room = {share(reverb_zero_to_one), share(muffle_zero_to_one)};
}

void Mixer::set_paused(bool paused) {
  const std::scoped_lock lock(state_->mutex);
  state_->paused = paused;
}

void Mixer::reset() {
  const std::scoped_lock lock(state_->mutex);
  for (auto& [key, source] : state_->held) source.stop();
  state_->drop_finished();
  state_->speech.stop();
  state_->listeners = first_listeners;
  state_->wanted_room = {};
  state_->wanted_tension = 0;
  state_->paused = false;
}

void Mixer::set_volumes(const Volumes& volumes) {
  const std::scoped_lock lock(state_->mutex);
  state_->volumes = {share(volumes.music), share(volumes.effects), share(volumes.voice)};
}

void Mixer::render(std::span<float> interleaved_stereo) {
  State& state = *state_;
  const std::scoped_lock lock(state.mutex);
  for (size_t at = 0; at + 1 < interleaved_stereo.size(); at += 2) {
    if (state.frames_taken == block_frames) {
      state.ready = state.render_block();
      state.frames_taken = 0;
    }
    interleaved_stereo[at] = state.ready.left[state.frames_taken];
    interleaved_stereo[at + 1] = state.ready.right[state.frames_taken];
    ++state.frames_taken;
  }
}

}  // namespace clew::audio
