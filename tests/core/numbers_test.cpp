#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "core/angle.hpp"
#include "core/random.hpp"

namespace clew {
namespace {

TEST(Fixed, MultipliesAlikeOnBothSidesOfZero) {
  EXPECT_EQ(1.5_fx * 2.5_fx, 3.75_fx);
  EXPECT_EQ(-0.1_fx * 0.3_fx, -(0.1_fx * 0.3_fx));
  EXPECT_EQ((-0.25_fx).floor(), -1);
  EXPECT_EQ((2.5_fx).round(), 3);
}

TEST(Fixed, SquareRootRoundsDown) {
  Random random{1};
  for (int round = 0; round < 5000; ++round) {
    const uint64_t value = random.bits() >> (2 + round % 62);
    const uint64_t root = square_root(value);
    ASSERT_TRUE(root * root <= value && (root + 1) * (root + 1) > value) << value;
  }
}

TEST(Angle, SineAndHeadingAgreeWithTheRealOnes) {
  for (int32_t raw = -400000; raw < 400000; raw += 137) {
    const Angle angle{raw};
    ASSERT_NEAR(to_float(sin(angle)), std::sin(raw * std::numbers::pi / 180000), 2e-5) << raw;
    ASSERT_LE(abs((heading_of(forward(angle) * 100_fx) - angle).shortest()).raw, 3) << raw;
  }
}

TEST(Angle, QuarterTurnsAreExact) {
  EXPECT_EQ(forward(Angle::degrees(0)), (Point{0_fx, -1_fx}));
  EXPECT_EQ(forward(Angle::degrees(90)), (Point{1_fx, 0_fx}));
  EXPECT_EQ(heading_of({0_fx, 3_fx}), Angle::degrees(180));
  EXPECT_EQ(heading_of({-1_fx, 0_fx}), Angle::degrees(270));
}

TEST(Random, DrawsSplitMix64sPublishedNumbers) {
  Random random{1234567};
  EXPECT_EQ(random.bits(), 6457827717110365317U);
  EXPECT_EQ(random.bits(), 3203168211198807973U);
}

TEST(Random, StreamsDifferBySeedPurposeAndNumber) {
  const uint64_t first = Random::stream(7, "level", 1).bits();
  EXPECT_EQ(first, Random::stream(7, "level", 1).bits());
  EXPECT_NE(first, Random::stream(7 + (uint64_t{1} << 60), "level", 1).bits());
  EXPECT_NE(first, Random::stream(7, "play", 1).bits());
  EXPECT_NE(first, Random::stream(7, "level", 2).bits());
}

TEST(Random, WeightsSetTheOdds) {
  Random random{5};
  std::array<int, 3> counts{};
  for (int draw = 0; draw < 40000; ++draw) ++counts[random.weighted(std::array{1, 0, 3})];
  EXPECT_NEAR(counts[0], 10000, 350);
  EXPECT_EQ(counts[1], 0);
}

TEST(Seed, IsAny64BitNumberAndNothingElse) {
  EXPECT_EQ(parse_seed(" 18446744073709551615 "), UINT64_MAX);
  for (const char* text : {"18446744073709551616", "-1", "", "7x", "1e3", "1.5"})
    EXPECT_FALSE(parse_seed(text)) << text;
}

}  // namespace
}  // namespace clew
