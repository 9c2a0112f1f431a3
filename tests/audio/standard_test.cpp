// Holds every bank and song in the packs to the levels in docs/makers/sound.md.
#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "audio/listening.hpp"
#include "audio/song.hpp"
#include "audio/wav.hpp"
#include "content/assets.hpp"

namespace clew::audio {
namespace {

constexpr double highest_peak = -2;
constexpr double highest_offset = -60;
constexpr double silent_level = -60;

void keep_if_asked(std::string name, Stereo sound) {
  const char* folder = std::getenv("CLEW_WAV_FOLDER");
  if (folder == nullptr) return;
  std::ranges::replace(name, '/', '_');
  std::filesystem::create_directories(folder);
  std::ofstream(std::filesystem::path(folder) / (name + ".wav"), std::ios::binary) << encode_wav(sound);
}

void expect_between(double level, double low, double high) {
  EXPECT_GE(level, low);
  EXPECT_LE(level, high);
}

/// Returns the RMS level.
double expect_clean(Stereo sound) {
  const Levels measured = levels(sound);
  EXPECT_LT(measured.peak, highest_peak);
  EXPECT_LT(measured.offset, highest_offset);
  const auto onset = std::ranges::find_if(sound, [](float sample) { return std::abs(sample) > 1e-6F; });
  EXPECT_TRUE(onset != sound.end() && std::abs(*onset) < 0.02F) << "it is silent, or starts with a click";
  return measured.rms;
}

double loudest_moment(Stereo sound) {
  const size_t window = samples_in(0.1);
  double loudest = -200;
  for (size_t at = 0; at + window <= sound.size(); at += window / 2) {
    loudest = std::max(loudest, levels(sound.subspan(at, window)).rms);
  }
  return loudest;
}

template <class Check>
void for_each_sound(Check check) {
  const std::vector<std::string> banks = content::list_assets("", "sounds.txt");
  ASSERT_FALSE(banks.empty());
  for (const std::string& path : banks) {
    for (const auto& [name, patch] : read_bank(content::script_asset(path))) {
      const std::string title = joined(std::array{path, name}, "/");
      SCOPED_TRACE(title);
      Mixer mixer;
      mixer.load_sounds(path);
      check(mixer, name, patch, title);
    }
  }
}

float longest_release(const Patch& patch) {
  float longest = 0;
  for (const Layer& layer : patch.layers) longest = std::max(longest, layer.release);
  return longest;
}

bool is_loop(const Patch& patch) {
  return patch.every > 0 || std::ranges::any_of(patch.layers, [](const Layer& layer) { return layer.sustain > 0; });
}

TEST(Standard, EveryEffectIsCleanAndInItsBand) {
  for_each_sound([](Mixer& mixer, const std::string& name, const Patch& patch, const std::string& title) {
    mixer.play(name);
    const std::vector<float> sound = listen(mixer, patch.length() + longest_release(patch) + 1.5);
    keep_if_asked(title, sound);
    expect_clean(sound);
    if (!is_loop(patch)) expect_between(loudest_moment(sound), -40, -13);
    EXPECT_LT(levels(listen(mixer, 0.05)).peak, silent_level) << "it does not die away";
  });
}

TEST(Standard, EveryLoopRunsOnEvenlyAndFadesWhenReleased) {
  for_each_sound([](Mixer& mixer, const std::string& name, const Patch& patch, const std::string& title) {
    if (!is_loop(patch)) return;
    const double period = std::max({patch.every, patch.length(), 1.5F});
    mixer.hold(name);
    const std::vector<float> sound = listen(mixer, 3 * period);
    keep_if_asked(title + "_held", sound);
    expect_clean(sound);
    const Stereo repeats = Stereo(sound).subspan(samples_in(period));
    expect_between(levels(repeats).rms, -46, -22);
    mixer.release(name);
    EXPECT_LT(steepest(listen(mixer, 2)), 2 * steepest(sound));
    EXPECT_LT(levels(listen(mixer, 0.05)).peak, silent_level);
  });
}

void check_songs(std::string_view ending, float tension, double loudest) {
  const std::vector<std::string> paths = content::list_assets("", ending);
  ASSERT_FALSE(paths.empty());
  for (const std::string& path : paths) {
    SCOPED_TRACE(path);
    const Song song = read_song(content::script_asset(path));
    const float seconds = static_cast<float>(song.bars) * song.bar_seconds(tension);
    if (tension == 0 && (path.ends_with("/theme.music") || path.ends_with("/arcade.music"))) {
      EXPECT_GE(seconds, 60);
    }
    Mixer mixer;
    mixer.set_tension(tension);
    mixer.play_music(path);
    const std::vector<float> sound = listen(mixer, seconds + song.bar_seconds(tension));
    keep_if_asked(tension > 0 ? path + "_tense" : path, sound);
    expect_between(expect_clean(sound), -25, loudest);
    EXPECT_GT(levels(Stereo(sound).last(samples_in(song.bar_seconds(tension) / 2))).rms, -45)
        << "it does not start again";
  }
}

TEST(Standard, TheArcadesSongIsCleanLongAndInItsBand) { check_songs("arcade.music", 0, -21); }
TEST(Standard, EverySongCanBeRead) {
  for (const std::string& path : content::list_assets("", ".music"))
    EXPECT_GT(read_song(content::script_asset(path)).bars, 0) << path;
}
TEST(FullStandard, EverySongIsCleanLongAndInItsBand) { check_songs(".music", 0, -21); }
TEST(FullStandard, EverySongIsCleanAndInItsBandAtFullTension) { check_songs(".music", 1, -19); }

}  // namespace
}  // namespace clew::audio
