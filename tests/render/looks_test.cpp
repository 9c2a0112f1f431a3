// How look files are read, and what a person is told of a mistake in one.
#include <gtest/gtest.h>

#include "render/looks/drawing.hpp"
#include "render/scene/particles.hpp"
#include "support/errors.hpp"

namespace clew::render {
namespace {

struct Lantern {
  Colour colour{};
  Measure size;
  std::optional<Vec3> offset;
  std::optional<Curve> fade;
  std::optional<Burst> sparks;
  CLEW_FIELDS(colour, size, offset, fade, sparks)
};

Lantern lantern_of(const std::string& text) {
  Lantern lantern;
  read_looks("looks/lantern.toml", text, look_field("", lantern, true));
  return lantern;
}

const std::string plain_lantern = "colour = '#ff0000'\nsize = 1\n";

TEST(Looks, AColourCanBePaledShadedAndFaded) {
  EXPECT_EQ(lantern_of("colour = '#ff0000 paled 0.5 shaded 0.5 faded 0.25'\nsize = 1").colour,
            Colour(0.5F, 0.25F, 0.25F, 0.25F));
}

TEST(Looks, AMeasureAddsUpACurveOfEachInput) {
  const Measure size =
      lantern_of("colour = '#000000'\nsize = { base = 1, heat = 2, age = [[1, 0], [3, 10]], time = { swing = 4 } }")
          .size;
  EXPECT_FLOAT_EQ(size({{"heat", 0}, {"age", 0}, {"time", 0}}), 1);
  EXPECT_FLOAT_EQ(size({{"time", pi / 2}, {"heat", 3}, {"age", 2}}), 1 + 6 + 5 + 4);
  EXPECT_FLOAT_EQ(size({{"heat", 0}, {"age", 9}, {"time", 0}}), 11);
}

TEST(Looks, AnArchComesBackToWhereItLeft) {
  const Curve fade = lantern_of(plain_lantern + "fade = [[0, 1], [2, 5, 'arch'], [4, 0]]").fade.value_or(Curve());
  EXPECT_EQ((std::array{fade(1), fade(2), fade(3)}), (std::array{5.F, 1.F, 0.5F}));
}

TEST(Looks, ATableTakesWhatItLeavesOutFromTheOneThatItIsLike) {
  const Burst sparks =
      lantern_of(plain_lantern + "sparks = { like = 'few', size = 3 }\n[shared.few]\ncount = 2\nsize = 9")
          .sparks.value_or(Burst{});
  EXPECT_EQ(sparks.count, 2);
  EXPECT_EQ(sparks.size, 3);
}

TEST(Looks, EachMistakeNamesItsFileLineAndCause) {
  for (const auto& [text, cause] : std::initializer_list<std::pair<std::string, std::string>>{
           {"size = 1", ":1: \"colour\" is missing"},
           {plain_lantern + "sise = 2", ":3: unknown name \"sise\""},
           {"size = 1\ncolour = 'mauve'", ":2: colour: expected #rrggbb or a colour of palette.toml"},
           {"size = 1\ncolour = '#ffffff faded'", ":2: colour: expected a colour, and then"},
           {plain_lantern + "offset = [1, 2]", ":3: offset: expected a list of 3"},
           {plain_lantern + "fade = [[1, 0], [1, 1]]", ":3: fade: each key must come later"},
           {plain_lantern + "fade = []", ":3: fade: the list is empty"},
           {plain_lantern + "sparks = { picture = 'sprites#sprak' }", ":3: sparks: picture: there is no picture"},
           {plain_lantern + "sparks = 'none'", ":3: sparks: there is no [shared.none]"},
           {plain_lantern + "sparks = 'a'\n[shared.a]\nlike = 'a'", ":3: sparks: a table is like itself"}}) {
    const std::string error = test::error_of([&source = text] { lantern_of(source); });
    EXPECT_TRUE(error.starts_with("looks/lantern.toml" + cause)) << error;
  }
  const Measure size = lantern_of("colour = '#000000'\nsize = { haet = 2 }").size;
  EXPECT_EQ(test::error_of([&] {
              size({{"heat", 1}});
            }),
            "looks/lantern.toml:2: unknown input \"haet\"; the inputs are heat");
}

}  // namespace
}  // namespace clew::render
