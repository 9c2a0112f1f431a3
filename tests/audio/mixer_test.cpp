#include "audio/mixer.hpp"

#include <gtest/gtest.h>

#include <numbers>

#include "audio/listening.hpp"
#include "audio/wav.hpp"
#include "content/assets.hpp"
#include "support/errors.hpp"

namespace clew::audio {
namespace {

constexpr std::string_view drone = "test/drone.song";
constexpr std::string_view speech = "test/tone.ogg";
constexpr double hum_hertz = 500, speech_hertz = 440, drone_hertz = 1000, tense_hertz = 3000;
constexpr double hum_level = -14, drone_level = -20, silence = -70;

class Mixing : public testing::Test {
 protected:
  static void SetUpTestSuite() { content::mount_folder("tests/audio/samples"); }
  void SetUp() override { mixer.load_sounds("test/tones.txt"); }

  /// What is heard once the glides are over.
  std::vector<float> settled(double seconds = 0.45) {
    listen(mixer, seconds);
    return listen(mixer, 0.1);
  }

  double rightward(Spot at) {
    mixer.hold("hum", {.at = at});
    const std::vector<float> sound = settled();
    return levels(one_ear(sound, Ear::right)).rms - levels(one_ear(sound, Ear::left)).rms;
  }

  Mixer mixer;
};

TEST_F(Mixing, SoundsPanWithTheListenersHeading) {
  mixer.set_listener({5, 5}, 0, 10);
  EXPECT_GT(rightward({8, 5}), 8);
  EXPECT_LT(rightward({2, 5}), -8);
  EXPECT_NEAR(rightward({5, 2}), 0, 0.1);
  mixer.set_listener({5, 5}, std::numbers::pi_v<float> / 2, 10);
  EXPECT_GT(rightward({5, 8}), 8);
  EXPECT_NEAR(rightward({8, 5}), 0, 0.1);
}

TEST_F(Mixing, SoundsFadeToNothingAtTheRange) {
  mixer.set_listener({}, 0, 10);
  double nearer = 0;
  for (const float blocks : {0.0F, 3.0F, 6.0F, 9.0F, 10.0F}) {
    mixer.hold("hum", {.at = Spot{0, blocks}});
    const double level = levels(settled()).rms;
    EXPECT_LT(level, nearer - 3);
    nearer = level;
  }
  EXPECT_LT(nearer, silence);
}

TEST_F(Mixing, EachVolumeMovesItsOwnChannel) {
  mixer.set_volumes({.music = 0.5F, .effects = 0.1F, .voice = 0});
  mixer.hold("hum");
  mixer.play_music(drone);
  mixer.speak(speech);
  const std::vector<float> sound = settled();
  EXPECT_NEAR(level_at(sound, drone_hertz), drone_level - 6, 0.2);
  EXPECT_NEAR(level_at(sound, hum_hertz), hum_level - 20, 0.2);
  EXPECT_LT(level_at(sound, speech_hertz), silence);
}

TEST_F(Mixing, SpeechKeepsItsPitchAndDucksTheMusicUntilItEnds) {
  mixer.play_music(drone);
  mixer.speak(speech);
  const std::vector<float> sound = settled();
  EXPECT_NEAR(level_at(sound, speech_hertz), -14, 1);
  EXPECT_LT(level_at(sound, drone_hertz), drone_level - 6);
  EXPECT_NEAR(level_at(settled(1), drone_hertz), drone_level, 0.2);
}

TEST_F(Mixing, SpeechIsNotMirroredAboveHalfItsSampleRate) {
  mixer.speak("test/hiss.ogg");
  const std::vector<float> sound = settled(0.1);
  EXPECT_LT(level_at(sound, 16000 - 6000), level_at(sound, 6000) - 60);
}

TEST_F(Mixing, PauseMakesHeldSoundsAndSpeechWait) {
  mixer.hold("hum");
  mixer.speak(speech);
  settled(0.1);
  mixer.set_paused(true);
  EXPECT_LT(levels(settled(2)).peak, silence);
  mixer.play("beep");
  EXPECT_GT(levels(settled(0)).rms, -20);
  mixer.set_paused(false);
  const std::vector<float> sound = settled();
  EXPECT_NEAR(level_at(sound, hum_hertz), hum_level, 0.2);
  EXPECT_GT(level_at(sound, speech_hertz), -16);
  mixer.reset();
  EXPECT_LT(levels(settled()).peak, silence);
}

TEST_F(Mixing, TensionBringsInInstrumentsAndQuickensTheTempo) {
  mixer.play_music(drone);
  EXPECT_LT(level_at(settled(), tense_hertz), silence);

  Mixer tense;
  tense.set_tension(1);
  tense.play_music(drone);
  EXPECT_NEAR(level_at(listen(tense, 1), tense_hertz), drone_level, 0.5);
  listen(tense, 0.95);
  EXPECT_LT(levels(listen(tense, 0.04)).peak, silence) << "the bar should end after two seconds";
  EXPECT_GT(levels(listen(tense, 0.1)).rms, -25);
}

TEST_F(Mixing, MusicGoesOnWhenAskedForAgainAndFadesWhenStopped) {
  Mixer undisturbed;
  undisturbed.play_music(drone);
  mixer.play_music(drone);
  ASSERT_EQ(listen(mixer, 0.1), listen(undisturbed, 0.1));
  mixer.play_music(drone);
  EXPECT_EQ(listen(mixer, 0.1), listen(undisturbed, 0.1));
  mixer.stop_music();
  EXPECT_GT(level_at(settled(0.1), drone_hertz), drone_level - 3);
  EXPECT_LT(levels(settled(1.2)).peak, silence);
}

TEST_F(Mixing, NoOrderMakesAClick) {
  mixer.hold("hum");
  const float smooth = steepest(settled());
  const auto expect_smooth = [&] { EXPECT_LT(steepest(listen(mixer, 0.3)), 1.5F * smooth); };
  expect_smooth();
  mixer.hold("hum", {.gain = 0.2F, .pitch = 0.7F, .at = Spot{3, 0}, .muffle = 1});
  expect_smooth();
  mixer.hold("hum");
  expect_smooth();
  mixer.set_volumes({.effects = 0.1F});
  expect_smooth();
  mixer.set_volumes({});
  mixer.set_paused(true);
  expect_smooth();
  mixer.set_paused(false);
  expect_smooth();
  mixer.release("hum");
  expect_smooth();
}

TEST_F(Mixing, TheRoomMufflesAndEchoesAllButDrySounds) {
  mixer.set_room(0, 1);
  mixer.hold("whistle");
  EXPECT_LT(levels(settled()).rms, -55);
  mixer.release("whistle");
  mixer.play("ui_move");
  EXPECT_GT(levels(settled(0.3)).rms, -18);
  mixer.set_room(1, 0);
  EXPECT_LT(levels(settled(1)).rms, silence);
  mixer.play("beep");
  EXPECT_GT(levels(settled(0.5)).rms, -45);
}

TEST_F(Mixing, APileOfSoundsNeverClips) {
  for (int count = 0; count < 1000; ++count) mixer.play("beep", {.gain = 4});
  const double peak = levels(listen(mixer, 0.5)).peak;
  EXPECT_LT(peak, -0.9);
  EXPECT_GT(peak, -2);
}

TEST_F(Mixing, HighNotesDoNotAlias) {
  mixer.hold("buzz");
  const std::vector<float> sound = settled();
  EXPECT_LT(level_at(sound, sample_rate - 9 * 4700), level_at(sound, 4700) - 50);
}

TEST_F(Mixing, AStringIsInTune) {
  mixer.play("string");
  const std::vector<float> sound = listen(mixer, 1);
  EXPECT_GT(level_at(sound, 440), std::max(level_at(sound, 438), level_at(sound, 442)) + 12);
}

TEST_F(Mixing, TheSameCallsGiveTheSameSamplesThoughEachPlayVaries) {
  Mixer twin;
  twin.load_sounds("test/tones.txt");
  mixer.play("beep");
  twin.play("beep");
  const std::vector<float> first = listen(mixer, 1);
  std::vector<float> in_pieces(first.size());
  for (size_t at = 0; at < in_pieces.size(); at += 250) twin.render(std::span(in_pieces).subspan(at, 250));
  EXPECT_EQ(first, in_pieces);
  mixer.play("beep");
  EXPECT_GT(std::abs(level_at(first, hum_hertz) - level_at(listen(mixer, 1), hum_hertz)), 0.5);
}

TEST_F(Mixing, ALaterBankReplacesNamesAndKeepsTheRest) {
  mixer.load_sounds("sounds.txt");
  mixer.play("ui_move");
  mixer.hold("hum");
  const std::vector<float> sound = settled(0.1);
  EXPECT_LT(level_at(sound, 6000), silence);
  EXPECT_NEAR(level_at(sound, hum_hertz), hum_level, 0.2);
}

TEST_F(Mixing, MistakesAreNamed) {
  EXPECT_EQ(test::error_of([&] { mixer.play("moo"); }), "no sound is called \"moo\"");
  EXPECT_EQ(test::error_of([&] { mixer.speak("sounds.txt"); }), "sounds.txt: this is not Ogg Vorbis");
}

TEST(Wav, IsSixteenBitStereoAndClampsWhatIsTooLoud) {
  using namespace std::string_literals;
  EXPECT_EQ(encode_wav(std::vector{0.5F, -2.0F}),
            "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x80\xBB\0\0\0\xEE\2\0\4\0\x10\0data\4\0\0\0\0\x40\1\x80"s);
}

}  // namespace
}  // namespace clew::audio
