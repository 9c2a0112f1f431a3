// What the picture shows in Homecoming.
#include "games/deep/aquarium.hpp"

namespace clew::deep {
namespace {

class HomecomingPicture : public testing::Test {
 protected:
  /// A loop with home far to the west. The fish is at (12, 1), and `east` starts beside it.
  static HomecomingTank passage(std::string east, bool doused, std::vector<Hatchling> hatchlings = {}) {
    east.resize(17, '.');
    const std::string rock(31, '#');
    HomecomingTank tank({rock, "#S..........F" + east + "#", "#." + std::string(27, '#') + ".#",
                         "#" + std::string(29, '.') + "#", rock},
                        0, std::move(hatchlings));
    tank.stay().doused = doused;
    return tank;
  }

  render::Image shot_of(const Tank& tank) { return offscreen_.shoot(Aquarium(offscreen_, tank).runner); }

  test::Offscreen offscreen_{{480, 200}};
};

TEST_F(HomecomingPicture, ADousedFishSeesWhatTheRulesSayAndNoMore) {
  for (const bool doused : {false, true}) {
    const render::Image empty = shot_of(passage("", doused));
    for (const char letter : std::string_view("LBOCPHV")) {
      for (const size_t gap : {0, 3}) {
        HomecomingTank tank = passage(std::string(gap, '.') + letter, doused);
        const bool visible = is_visible(tank.config, tank.state, tank.creature());
        EXPECT_EQ(visible, !doused || gap == 0);
        EXPECT_EQ(shot_of(tank) != empty, visible) << letter << gap << doused;
      }
    }
    for (const char* east : {"...o", "...A", "..#"}) EXPECT_EQ(shot_of(passage(east, doused)) == empty, doused) << east;
  }
  EXPECT_FALSE(shot_of(passage("o", true)) == shot_of(passage("", true)));
}

TEST_F(HomecomingPicture, WhatAHunterKnowsShowsOnIt) {
  std::vector<render::Image> shots;
  for (const Awareness awareness : every<Awareness>) {
    HomecomingTank tank = passage(".C", false);
    tank.creature().mind->awareness = awareness;
    const render::Image shot = shot_of(tank);
    EXPECT_EQ(std::ranges::count(shots, shot), 0);
    shots.push_back(shot);
  }
}

TEST_F(HomecomingPicture, TheLookoutShowsAHunterInTheDark) {
  EXPECT_FALSE(shot_of(passage("...C", true, {Hatchling::lookout})) ==
               shot_of(passage("", true, {Hatchling::lookout})));
}

TEST_F(HomecomingPicture, InkTheDecoyAndAScatteredEggEachShow) {
  const Passing beside{centre_of({13, 1}), seconds(3)};
  HomecomingTank tank = passage("", false, {Hatchling::scout, Hatchling::decoy});
  render::Image last = shot_of(tank);
  const auto changes = [&] {
    const render::Image shot = shot_of(tank);
    return std::exchange(last, shot) != shot;
  };
  tank.stay().scattered.push_back(beside);
  EXPECT_TRUE(changes());
  tank.stay().decoy = beside;
  EXPECT_TRUE(changes());
  tank.stay().clouds.push_back(beside);
  EXPECT_TRUE(changes());
}

TEST_F(HomecomingPicture, TheHudKeepsItsPartsApartOnEveryScreen) {
  Aquarium tank(offscreen_, passage("", false, {Hatchling::guard, Hatchling::owl}));
  test::expect_hud_keeps_apart(offscreen_, tank.runner);
}

TEST_F(HomecomingPicture, TheEndingSaysWhyTheRunEnded) {
  const auto reason = [&](std::optional<Fate> fate, int32_t hp) {
    HomecomingTank tank = passage("", false);
    tank.run().fate = fate;
    tank.fish().hp = hp;
    tank.state.last_hit_by = Kind::shark;
    return Aquarium(offscreen_, tank).runner.view().ending().reason;
  };
  EXPECT_NE(reason(Fate::goal, 50).find("all three reefs"), std::string::npos);
  EXPECT_NE(reason(Fate::tide, 50).find("tide"), std::string::npos);
  EXPECT_NE(reason(std::nullopt, 0).find("shark"), std::string::npos);
}

}  // namespace
}  // namespace clew::deep
