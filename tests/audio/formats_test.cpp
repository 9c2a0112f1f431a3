#include <gtest/gtest.h>

#include "audio/song.hpp"
#include "support/errors.hpp"

namespace clew::audio {
namespace {

Bank bank_of(std::string_view text) { return read_bank(content::parse_script(text, "bank")); }

Song song_of(const std::string& bars, const std::string& part = "lead tune") {
  const std::string text =
      "instrument lead\nsine\npattern tune 4\n" + bars + "\nsection verse 2\n" + part + "\norder verse verse+12";
  return read_song(content::parse_script(text, "song"));
}

TEST(Formats, NotesHaveTheirUsualFrequencies) {
  EXPECT_FLOAT_EQ(*note_hertz("a4"), 440);
  EXPECT_NEAR(*note_hertz("c4"), 261.63, 0.01);
  EXPECT_EQ(note_hertz("a#2"), note_hertz("bb2"));
  EXPECT_FALSE(note_hertz("h4"));
}

TEST(Formats, SeveralPitchesMakeARun) {
  const std::vector<Layer> layers = bank_of("sound run\nsaw 100 200 to 50 delay 1 step 0.5").at("run").layers;
  ASSERT_EQ(layers.size(), 2U);
  EXPECT_FLOAT_EQ(layers[1].delay, 1.5F);
  EXPECT_FLOAT_EQ(layers[1].pitch.to, 100);
}

TEST(Formats, TiesCrossBarsAndTranspositionSparesDrums) {
  const Song song = song_of("x . a5?:2 | - .:3");
  ASSERT_EQ(song.notes.size(), 4U);
  EXPECT_EQ(song.bars, 4);
  EXPECT_EQ(song.notes[2].transpose, 0);
  EXPECT_DOUBLE_EQ(song.notes[3].start, 2.5);
  EXPECT_DOUBLE_EQ(song.notes[3].length, 0.75);
  EXPECT_FLOAT_EQ(song.notes[3].transpose, 4);
  EXPECT_FLOAT_EQ(song.notes[3].gain, 0.5F);
}

TEST(Formats, AShortPartRepeatsToFillItsSection) { EXPECT_EQ(song_of("a4+c5:4").notes.size(), 8U); }

TEST(Formats, MistakesNameTheirLine) {
  using test::error_of;
  EXPECT_EQ(error_of([] { bank_of("sound a\nsine pan 3"); }), "bank:2: expected -1 to 1, found 3");
  EXPECT_EQ(error_of([] { bank_of("sound a\nsine loud 3"); }), "bank:2: a layer has no setting \"loud\"");
  EXPECT_EQ(error_of([] { song_of("a4:4 | a4:3"); }), "song:4: bar 2 of the pattern has 3 steps, not 4");
  EXPECT_EQ(error_of([] { song_of("a4:4", "lead tun"); }), "song:6: no pattern \"tun\" above");
  EXPECT_EQ(error_of([] { song_of("a4:4", "lead tune tune tune"); }),
            "song:6: 3 bars do not go evenly into the section's 2");
}

}  // namespace
}  // namespace clew::audio
