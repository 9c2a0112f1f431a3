// What each seat's picture shows in The Hunt.
#include "games/deep/hunt_tank.hpp"
#include "games/deep/view/view.hpp"
#include "sim/bot_seats.hpp"
#include "sim/game_of.hpp"
#include "support/hud_check.hpp"

namespace clew::deep {
namespace {

class HuntPicture : public testing::Test {
 protected:
  static constexpr Tile fish_block{12, 1};

  /// A loop with home far to the west, and on it only the fish, the angler and one egg far off.
  HuntPicture() {
    const std::string rock(31, '#');
    sim::Setup setup = hunt_setup(1);
    setup.maze = {rock, "#S" + std::string(28, '.') + "#", "#." + std::string(27, '#') + ".#",
                  "#" + std::string(29, '.') + "#", rock};
    game_ = rulebook().start(setup);
    state_ = sim::Playing<Rules>::of(*game_).state();
    const Tile far_off{29, 3};
    for (Creature& it : state_.creatures) it.at = it.post = it.other_post = centre_of(far_off);
    state_.eggs = {far_off};
    state_.fish.at = centre_of(fish_block);
    state_.hunt->phase = HuntPhase::playing;
  }

  void put_angler(Tile from_fish, Action action = Action::swimming) {
    angler_of(state_).at = centre_of(fish_block + from_fish);
    angler_of(state_).action = action;
  }

  stage::ViewRunner runner_for(sim::Seat seat) {
    game_->restore(Value::map({{"tick", 0}, {"state", encode(state_)}}));
    return {offscreen_.frontend.stage(), definition(), make_view, *game_, seat};
  }

  render::Image shot_for(sim::Seat seat) {
    stage::ViewRunner runner = runner_for(seat);
    return offscreen_.shoot(runner);
  }

  test::Offscreen offscreen_{{320, 240}};
  std::unique_ptr<sim::Game> game_;
  State state_;
};

TEST_F(HuntPicture, AStillAnglerAndAnEggAreTheSamePictureToTheFish) {
  for (const Tile place : {Tile{2, 0}, Tile{1, 2}}) {
    put_angler(place, Action::lurking);
    const render::Image lure = shot_for(0);
    state_.eggs.push_back(fish_block + place);
    EXPECT_TRUE(shot_for(0) == lure) << "on an egg";
    put_angler({17, 2});
    EXPECT_TRUE(shot_for(0) == lure);
    state_.eggs.pop_back();
    EXPECT_FALSE(shot_for(0) == lure);
    put_angler(place);
    EXPECT_FALSE(shot_for(0) == lure);
  }
}

TEST_F(HuntPicture, TheAnglerSeesTheFishOnlyNearbyAndInAClearLine) {
  for (const auto& [place, seen] : {std::pair{Tile{2, 0}, true}, {Tile{4, 0}, false}, {Tile{0, 2}, false}}) {
    put_angler(place);
    const render::Image with_fish = shot_for(1);
    const Point was = std::exchange(state_.fish.at, centre_of({28, 1}));
    EXPECT_EQ(shot_for(1) != with_fish, seen) << place.x;
    state_.fish.at = was;
  }
}

TEST_F(HuntPicture, OnlyTheAnglerIsShownTheWake) {
  put_angler({1, 2});
  const sim::BySeat<render::Image> calm{shot_for(0), shot_for(1)};
  state_.hunt->wake.push_back({.at = state_.fish.at, .age = 10});
  EXPECT_TRUE(shot_for(0) == calm[0]);
  EXPECT_FALSE(shot_for(1) == calm[1]);
}

TEST_F(HuntPicture, TheSecondHalfsFloorIsDarkAtFirstAndWholeHalfASecondLater) {
  state_.hunt->fish = 1;
  const auto world_after = [&](HuntPhase phase, Ticks ticks) {
    state_.hunt->phase = phase;
    state_.hunt->clock = sim::Playing<Rules>::of(*game_).config().tuning.hunt->half.ready_ticks - ticks;
    stage::ViewRunner runner = runner_for(1);
    runner.moment.hud = false;
    return offscreen_.shoot(runner);
  };
  const render::Image whole = world_after(HuntPhase::playing, 0);
  EXPECT_FALSE(world_after(HuntPhase::ready, 0) == whole);
  EXPECT_TRUE(world_after(HuntPhase::ready, ticks_per_second / 2) == whole);
}

TEST_F(HuntPicture, EachHudKeepsItsPartsApartOnEveryScreen) {
  for (const sim::Seat seat : sim::both_seats) {
    stage::ViewRunner runner = runner_for(seat);
    test::expect_hud_keeps_apart(offscreen_, runner);
  }
}

TEST_F(HuntPicture, TheViewsSurviveJumpsBetweenTheHalvesAndEventsThatDidNotHappen) {
  const sim::Setup setup = hunt_setup(4);
  const auto played = rulebook().start(setup);
  sim::BotSeats seats(definition(), setup, {"novice", "expert"}, 4);
  std::vector<std::unique_ptr<sim::Game>> moments;
  while (!played->over()) {
    played->step(seats.decide(*played));
    if (!played->events().empty() || played->over()) moments.push_back(played->clone());
  }
  const auto shown = rulebook().start(setup);
  stage::ViewRunner runner(offscreen_.frontend.stage(), definition(), make_view, *shown);
  for (size_t index = 0; index < moments.size(); ++index) {
    const sim::Game& told = *moments[index];
    shown->drop_events();
    shown->take_state(*moments[index % 8 < 4 ? index : moments.size() - 1 - index]);
    for (size_t event = 0; event < told.events().size(); ++event) shown->take_event(told, event);
    runner.observe();
    runner.linger(1.F / ticks_per_second);
    if (index % 8 == 0) offscreen_.shoot(runner);
  }
  shown->drop_events();
  shown->take_state(*played);
  runner.observe();
  const sim::BySeat<int32_t> scores = sim::scores_of(played->tally()).value();
  EXPECT_EQ(runner.ending().deeds.front().by_seat,
            (sim::BySeat<std::string>{std::to_string(scores[0]), std::to_string(scores[1])}));
}

}  // namespace
}  // namespace clew::deep
