#include "core/codec.hpp"

#include <gtest/gtest.h>

#include "core/field_hash.hpp"
#include "core/json.hpp"
#include "core/random.hpp"
#include "support/errors.hpp"

namespace clew {
namespace {

using test::error_of;

CLEW_ENUM(Mood, calm, cross)

struct Pet {
  Mood mood = Mood::calm;
  Ranged<1, 9> lives;
  RangedFixed<0.1_fx, 4_fx> speed;
  std::optional<Point> bed;
  std::vector<std::variant<int32_t, std::string>> toys;
  Random random;
  AddedIn<2, int32_t> naps;
  CLEW_FIELDS(mood, lives, speed, bed, toys, random, naps)
};

uint64_t hash_of(const Pet& pet, int32_t revision) {
  FieldHasher hasher(revision);
  hasher.add(pet);
  return hasher.value();
}

TEST(Codec, WritesFieldsByNameAndReadsThemBack) {
  const Pet pet{Mood::cross, {3}, 3.2_fx, Point{1_fx, -0.5_fx}, {4, "ball"}, {UINT64_MAX}, {1}};
  const std::string json = to_json(encode(pet));
  EXPECT_EQ(json, R"({"mood":"cross","lives":3,"speed":3.2,"bed":{"x":1,"y":-0.5},"toys":[[0,4],[1,"ball"]],)"
                  R"("random":{"counter":"18446744073709551615"},"naps":1})");
  EXPECT_EQ(hash_of(decoded<Pet>(parse_json(json)), 2), hash_of(pet, 2));
}

TEST(Codec, EveryFractionSurvivesItsDecimalForm) {
  for (int32_t raw = -Fixed::one; raw <= Fixed::one; ++raw) ASSERT_EQ(decoded<Fixed>(encode(Fixed{raw})).raw, raw);
}

TEST(Codec, SaysWhichFieldIsWrongAndWhatIsAllowed) {
  const auto reading = [](const char* json) { return error_of([&] { decoded<Pet>(parse_json(json)); }); };
  EXPECT_EQ(reading(R"({"lives":10})"), "lives: expected a whole number from 1 to 9, found 10");
  EXPECT_EQ(reading(R"({"speed":0})"), "speed: expected a number from 0.1 to 4, found 0");
  EXPECT_EQ(reading(R"({"speed":0.1})"), "no error");
  EXPECT_EQ(reading(R"({"mood":"sad"})"), "mood: expected one of calm, cross, found \"sad\"");
  EXPECT_TRUE(reading(R"({"legs":4})").starts_with("unknown name \"legs\"; the names are mood, lives"));
}

TEST(FieldHash, AFieldAddedLaterStaysOutOfOlderRevisions) {
  const Pet rested{.naps = {5}};
  EXPECT_EQ(hash_of(rested, 1), hash_of({}, 1));
  EXPECT_NE(hash_of(rested, 2), hash_of({}, 2));
}

TEST(Json, RefusesBrokenAndDeepText) {
  EXPECT_EQ(error_of([] { parse_json("{\n\"a\": nope\n}"); }), "line 2: not valid JSON at column 7");
  EXPECT_EQ(error_of([] { parse_json("[1, 2"); }), "the JSON ends too early");
  EXPECT_EQ(error_of([] { parse_json(std::string(100000, '[')); }), "nested more than 32 levels deep");
}

}  // namespace
}  // namespace clew
