#include <gtest/gtest.h>

#include <algorithm>
#include "sim/input_coding.hpp"
#include "sim/offer.hpp"
#include "support/strangers.hpp"

namespace clew::sim {
namespace {

InputLog random_log(Random& random) {
  InputLog log;
  for (int32_t stretches = random.below(40); stretches > 0; --stretches) {
    Input input = random.chance(1, 4) ? Input{} : test::random_input(random);
    if (random.chance(1, 9)) input.look_x = {random.between(-Angle::turn / 2, Angle::turn / 2)};
    if (random.chance(1, 9)) input.request = Request::retry;
    log.add(input, random.between(1, 5));
  }
  return log;
}

TEST(Inputs, AnyLogComesBackFromItsBytesAndFromItsParts) {
  Random random;
  for (int trial = 0; trial < 500; ++trial) {
    const InputLog log = random_log(random);
    ASSERT_TRUE(unpack_inputs(pack_inputs(log)) == log) << trial;
    const int32_t cut = random.between(0, log.size());
    InputLog joined = log.part(0, cut);
    ASSERT_EQ(joined.size(), cut);
    joined.append(log.part(cut, log.size()));
    ASSERT_TRUE(joined == log) << trial;
  }
}

TEST(Inputs, SpoiltBytesAreRefusedOrGiveInputsInRange) {
  Random random;
  int refused = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    std::string bytes = pack_inputs(random_log(random));
    const int32_t place = random.below(static_cast<int32_t>(bytes.size()));
    bytes[place] = static_cast<char>(random.below(256));
    try {
      const InputLog log = unpack_inputs(bytes);
      ASSERT_LE(log.size(), longest_run);
      for (const auto& [inputs, end] : log.stretches()) ASSERT_LE(abs(inputs[0].look_x), Angle::degrees(180));
    } catch (const Error&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 500);
}

constexpr std::array<std::string_view, 5> gifts{"ant", "bee", "cat", "dog", "eel"};

TEST(Offer, ItHasThreeDifferentOptionsAndNoneThatIsRuledOut) {
  Random random;
  for (int trial = 0; trial < 200; ++trial) {
    Offer offer;
    const Offered event = offer.open(gifts, {1, 0, 5, 1, 1}, random);
    ASSERT_EQ(event.options.size(), 3U);
    ASSERT_NO_THROW(offer.validate(gifts));
    ASSERT_EQ(std::ranges::count(event.options, "bee"), 0);
    ASSERT_EQ(offer.report(gifts).as_list().at(2).at("option"), Value(event.options[2]));
  }
}

TEST(Offer, ItStaysOpenUntilOneOfItsOptionsIsPicked) {
  Random random;
  Offer offer;
  EXPECT_EQ(offer.open(gifts, {0, 0, 0, 2, 0}, random).options, std::vector<std::string>{"dog"});
  EXPECT_EQ(offer.take({}), std::nullopt);
  EXPECT_EQ(offer.take({.choice = 1}), std::nullopt);
  EXPECT_TRUE(offer.is_open());
  EXPECT_EQ(offer.take({.choice = 0}), 3);
  EXPECT_FALSE(offer.is_open());
  for (const Offer& loaded : {Offer{{5}}, Offer{{1, 1}}, Offer{{0, 1, 2, 3}}})
    EXPECT_THROW(loaded.validate(gifts), Error);
}

}  // namespace
}  // namespace clew::sim
