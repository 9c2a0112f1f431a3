// What the picture of Riddles shows, and what it must never give away.
#include "games/chests/sitter.hpp"
#include "games/chests/view/dungeon.hpp"
#include "games/chests/view/names.hpp"

namespace clew::chests::test {
namespace {

/// Before a wrong chest, and past the level's banner.
RiddlesRig before_a_chest(RiddlesRig rig) {
  rig.face(rig.first(Id::chest));
  rig.state.clock = seconds(10);
  return rig;
}

TEST(AnOpenedChest, IsPixelForPixelAnUnopenedOneInRiddlesOnceItsLidHasShutAndAnyMothHasGone) {
  RiddlesRig rig = before_a_chest(RiddlesRig());
  for (const bool moth : {false, true}) {
    const auto is_wanted = [&](const Contents& it) { return (it.clue.kind == ClueKind::moth) == moth; };
    const auto chest = std::ranges::find_if(rig.riddles().puzzle.chests, is_wanted);
    ASSERT_NE(chest, rig.riddles().puzzle.chests.end());
    rig.face(chest->clue.from);
    const auto film = [&](bool opens) {
      Sitter sitter(rig);
      // The HUD shows the clue, as it should.
      sitter.runner->moment.hud = false;
      sitter.play(1, opens ? Input::holding({Button::action}) : Input{});
      sitter.play(40);
      const render::Image ajar = sitter.shoot();
      sitter.play(moth ? seconds(8) : 50);
      return std::pair(ajar, sitter.shoot());
    };
    const auto opened = film(true);
    const auto untouched = film(false);
    EXPECT_FALSE(opened.first == untouched.first);
    EXPECT_TRUE(opened.second == untouched.second) << moth;
  }
}

TEST(Wares, TheLensMarksTheCluesByWhetherTheyFitAndNotByWhatWasOpened) {
  RiddlesRig rig = RiddlesRig::with(Ware::lens, 5);
  rig.open(rig.first(Id::chest));
  rig.wait_for_lid();
  rig = before_a_chest(rig);
  const auto corner = [&] {
    Sitter sitter(rig);
    sitter.play(1);
    return sitter.shoot().cropped({0, 120}, {40, 60});
  };
  const render::Image marked = corner();
  rig.state.ids[rig.first(Id::chest)] = Id::opened;
  EXPECT_TRUE(corner() == marked);
  rig.riddles().tools.clear();
  EXPECT_FALSE(corner() == marked);
}

TEST(Wares, TheCompassAddsANeedleToTheRose) {
  const auto rose = [](Ware tool) {
    return Sitter(before_a_chest(RiddlesRig::with(tool))).shoot().cropped({0, 0}, {60, 60});
  };
  EXPECT_FALSE(rose(Ware::compass) == rose(Ware::hood));
}

TEST(TheHud, KeepsThePartsOfRiddlesApartOnEveryScreen) {
  RiddlesRig rig(13);
  rig.riddles().tools = {Ware::compass, Ware::lens, Ware::hood, Ware::flask, Ware::boots, Ware::sack};
  for (int clue = 0; clue < 3; ++clue) rig.open(rig.first(Id::chest));
  Sitter sitter(rig, 0, clew::test::room_for_every_shape);
  sitter.play(30);
  clew::test::expect_hud_keeps_apart(sitter.offscreen, *sitter.runner);
}

TEST(Clues, EachIsPutIntoWordsAndNoTwoQuartersShareAName) {
  clew::test::Offscreen offscreen({64, 36});
  const stage::Stage stage = offscreen.frontend.stage();
  render::Art& art = stage.graphics.art;
  for (int32_t level = 1; level <= 15; ++level) {
    RiddlesRig rig(level);
    const Dungeon dungeon(art, art.tiles("games/chests/masonry_half"), rig.config, rig.state);
    std::vector<std::string> stones;
    for (int32_t quarter = 0; quarter < quarters; ++quarter)
      add_once(stones, stone_name(stage.text, dungeon.masonry().quarter(quarter)));
    EXPECT_EQ(std::ssize(stones), quarters) << level;
    for (const Contents& contents : rig.riddles().puzzle.chests) {
      const std::string words = clue_words(stage.text, dungeon.masonry(), contents.clue);
      EXPECT_TRUE(words.ends_with('.') && words.find('{') == std::string::npos) << words;
    }
  }
}

TEST(View, TheDarkAndTheDaylightHaveTheirOwnEndings) {
  for (const auto& [fate, headline] : {std::pair{Fate::dark, "The dark"}, {Fate::goal, "Daylight"}}) {
    RiddlesRig rig(15);
    rig.riddles().fate = fate;
    EXPECT_EQ(Sitter(rig).runner->view().ending().headline, headline);
  }
}

}  // namespace
}  // namespace clew::chests::test
