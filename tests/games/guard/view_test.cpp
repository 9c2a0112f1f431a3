// What the picture shows and hides, and the story's scenes.
#include <set>

#include "catalog/game_list.hpp"
#include "catalog/setups.hpp"
#include "core/codec.hpp"
#include "games/guard/rules/refusal.hpp"
#include "games/guard/rules/rehearsals.hpp"
#include "games/guard/siege_rig.hpp"
#include "games/guard/view/hud.hpp"
#include "games/guard/view/story.hpp"
#include "games/guard/view/view.hpp"
#include "games/guard/view/warnings.hpp"
#include "games/guard/view/weather.hpp"
#include "games/last_scene_check.hpp"
#include "sim/game_of.hpp"
#include "stage/view/autoplay.hpp"
#include "support/offscreen.hpp"

namespace clew::guard::test {
namespace {

struct Sitter {
  clew::test::Offscreen offscreen;
  std::unique_ptr<sim::Game> game = rulebook().start(setup_of(1));
  Rect map;
  const sim::Game* ghost = nullptr;

  /// Shows `from` played on for 15 ticks.
  render::Image shoot(const Value& from, const Input& input = {}) {
    game->restore(from);
    stage::ViewRunner runner(offscreen.frontend.stage(), definition(), make_view, *game);
    runner.moment.ghosts = {ghost};
    for (int tick = 0; tick < 15; ++tick) {
      game->step(input);
      runner.view().observe();
      runner.linger(1.F / ticks_per_second);
    }
    return offscreen.shoot([&] {
      runner.draw();
      map = offscreen.frontend.ui.canvas().to_pixels(minimap_frame(offscreen.frontend.hud).inset(6));
    });
  }
  render::Image map_of(const render::Image& screen) const { return screen.cropped(map.at(0, 0), map.size()); }

  /// A snapshot with one admirer at his gate, and the Minotaur on `tile`.
  Value with(Tile tile, Kind kind = Kind::plain, Ticks clock = 1) const {
    Rig rig;
    rig.day().clock = clock;
    rig.admit(kind);
    rig.day().guests = {};
    rig.stand_at(tile);
    return game->snapshot().set("state", encode(rig.state));
  }
};

TEST(TheMinimap, IsTheSameWhereverThePlayerStandsAndWhateverHeDoes) {
  Sitter sitter;
  const Labyrinth maze = Rig().maze();
  const render::Image still = sitter.shoot(sitter.with(maze.start()));
  const auto check = [&](Tile tile, const Input& input) {
    const render::Image screen = sitter.shoot(sitter.with(tile), input);
    EXPECT_FALSE(screen == still);
    EXPECT_TRUE(sitter.map_of(screen) == sitter.map_of(still));
  };
  check(maze.gates[2], {});
  check(maze.doors[1], Input::holding({Button::left}));
  check(maze.start(), Input::holding({Button::action}));
  const Tile crack = maze.cracks.front();
  const Direction across = crack.x % 2 == 0 ? Direction::east : Direction::south;
  check(step(crack, opposite(across)), Input::holding({button_for(across), Button::alt}));
  EXPECT_EQ(sim::Playing<Rules>::of(*sitter.game).state().day.broken.size(), 1U);
}

TEST(TheGhost, ShowsInTheMazeButNotOnTheMinimap) {
  Sitter sitter;
  const Tile start = Rig().maze().start();
  const render::Image alone = sitter.shoot(sitter.with(start));
  const auto rival = sitter.game->clone();
  rival->restore(sitter.with(start + Tile{2, 0}));
  sitter.ghost = rival.get();
  const render::Image raced = sitter.shoot(sitter.with(start));
  EXPECT_FALSE(raced == alone);
  EXPECT_TRUE(sitter.map_of(raced) == sitter.map_of(alone));
}

TEST(TheMinimap, ShowsAdmirersButNotAHiddenHider) {
  Sitter sitter;
  const Tile start = Rig().maze().start();
  const auto map_with = [&](const Value& snapshot) { return sitter.map_of(sitter.shoot(snapshot)); };
  Rig nobody;
  nobody.day().clock = 1;
  nobody.day().guests = {};
  const render::Image empty = map_with(sitter.game->snapshot().set("state", encode(nobody.state)));
  EXPECT_FALSE(map_with(sitter.with(start)) == empty);
  EXPECT_TRUE(map_with(sitter.with(start, Kind::hider)) == empty);
}

TEST(Gifts, BellsPutShrubsOnTheMap) {
  Sitter sitter;
  sitter.game = rulebook().start(setup_of(1, Mode::siege));
  const auto map_with = [&](bool shrub, std::initializer_list<Gift> gifts) {
    Siege rig(gifts);
    rig.day().clock = 1;
    if (shrub) rig.march(Leader::shrub, 1);
    return sitter.map_of(sitter.shoot(sitter.game->snapshot().set("state", encode(rig.state))));
  };
  EXPECT_TRUE(map_with(true, {Gift::wax}) == map_with(false, {Gift::wax}));
  EXPECT_FALSE(map_with(true, {Gift::bell}) == map_with(false, {Gift::bell}));
}

TEST(TheCountdown, ShowsOnlyWhatWillEndTheDayBeforeDusk) {
  Rig rig;
  const auto countdown = [&] { return countdown_of({rig.config, rig.state, rig.day()}); };
  EXPECT_FALSE(countdown());
  rig.day().needs[index_of(Need::her_food)] = seconds(12);
  EXPECT_EQ(countdown().value_or(Countdown{}).need, Need::her_food);
  rig.day().clock = rig.dusk() - seconds(11);
  EXPECT_FALSE(countdown());
  rig.day().refusal = seconds(5) * refusal_parts;
  EXPECT_FALSE(countdown());
  rig.admit();
  rig.day().admirers.back().doing = Doing::kneeling;
  EXPECT_EQ(countdown().value_or(Countdown{}).left, seconds(5));
}

TEST(TheRing, NeverGivesAHiddenHiderAway) {
  for (const Kind kind : {Kind::plain, Kind::hider}) {
    Rig rig;
    rig.admit(kind);
    rig.stand_at(rig.day().admirers.back().tile);
    EXPECT_EQ(in_earshot({rig.config, rig.state, rig.day()}, rig.day().admirers.back()), kind == Kind::plain);
  }
}

TEST(TheRing, ARoarSaysOnceWhomItJustMissed) {
  for (const auto& [blocks, misses] : {std::pair{2, 0}, {4, 1}, {7, 0}}) {
    Rig rig = Rig::quiet();
    Admirer& admirer = rig.admit();
    admirer.tile = admirer.next = rig.maze().start() + Tile{blocks, 0};
    admirer.begin(Doing::reeling, seconds(5));
    size_t said = 0;
    for (Ticks tick = 0; tick <= roar_ticks; ++tick) {
      rig.play(1, Input::holding({Button::action}));
      said += near_misses({rig.config, rig.state, rig.day()}).size();
    }
    EXPECT_EQ(said, misses) << blocks;
  }
}

TEST(TheSun, CastsShadowsWestInTheMorningAndEastInTheEvening) {
  Sitter sitter;
  const auto west_less_east = [&](Ticks clock) {
    const render::Image screen = sitter.shoot(sitter.with(Rig().maze().start(), Kind::plain, clock));
    int sum = 0;
    for (int y = 95; y < 125; ++y) {
      for (int x = 75; x < 110; ++x) sum += screen.at(320 - x, y).r - screen.at(320 + x, y).r;
    }
    return sum;
  };
  EXPECT_LT(west_less_east(Rig().dusk() / 12), -10'000);
  EXPECT_GT(west_less_east(Rig().dusk() * 11 / 12), 10'000);
}

TEST(TheWeek, EachDayIsDressedInItsOwnWayWithArtThatExists) {
  clew::test::Offscreen offscreen({64, 36});
  render::Art& art = offscreen.frontend.graphics.art;
  std::set<std::pair<std::string_view, std::string_view>> dressings;
  for (int32_t day = 1; day <= story_days; ++day) {
    const Season& season = season_of(day);
    dressings.emplace(season.litter, season.ornament);
    for (const std::string_view name : {season.ornament, season.hanging, season.tree}) model(art, name);
    for (const std::string_view name : season.ground) art.tiles("games/guard/tiles").layer(name);
    art.tiles("games/guard/tiles").layer(season.litter);
  }
  EXPECT_EQ(std::ssize(dressings), story_days);
}

TEST(TheStory, EveryLineIsRecordedAsWrittenAndEverySceneIsUnderFortySeconds) {
  clew::test::Offscreen offscreen({64, 36});
  offscreen.frontend.mixer.load_sounds("games/guard/sounds.txt");
  for (const auto& [name, scene] : load_story()) {
    EXPECT_LT(scene.seconds, 39.5F) << name;
    for (const stage::SpokenLine& line : scene.lines)
      EXPECT_TRUE(is_recorded(line)) << line.text << ": run scripts/voices";
    for (const stage::SoundCue& cue : scene.sounds) offscreen.frontend.mixer.play(cue.sound);
    for (const stage::Actor& actor : scene.actors) {
      for (const stage::PuppetPart& part : actor.parts) offscreen.frontend.graphics.art.picture(part.picture);
    }
  }
  stage::SpokenLine changed = load_story().at("dawn_1").lines.front();
  changed.text.pop_back();
  EXPECT_FALSE(is_recorded(changed));
}

TEST(TheStory, EachDawnDuskCauseAndSuitorHasItsScenesAndNoSceneIsLeftOver) {
  std::set<std::string> told;
  const auto note = [&](const Rig& rig) {
    const std::vector<std::string> names = scenes_for(rig.config, rig.state);
    EXPECT_FALSE(names.empty());
    told.insert(names.begin(), names.end());
  };
  for (const Mode mode : {Mode::story, Mode::endless}) {
    Rig rig(1, 1, mode);
    for (int32_t day = 1; day <= story_days; ++day) {
      note(rig);
      rig.day().clock = rig.dusk() - 1;
      rig.play(1);
      note(rig);
      rig.play(1);
    }
  }
  for (const Need need : every<Need>) {
    Rig rig(1, 1, Mode::hardship);
    rig.day().needs[index_of(need)] = 1;
    rig.play(1);
    note(rig);
  }
  for (const Kind kind : every<Kind>) {
    Rig rig;
    rig.admit(kind).doing = Doing::kneeling;
    rig.day().refusal = 1;
    rig.play(1);
    note(rig);
  }
  for (const Seed seed : {1, 2, 3, 4, 5, 6}) {
    for (const int32_t day : {1, 4, 8, siege_days}) note(Rig(seed, day, Mode::siege));
  }
  Rig lifted(1, siege_days, Mode::siege);
  lifted.state.finished = true;
  note(lifted);
  std::set<std::string> written;
  for (const auto& entry : load_story()) written.insert(entry.first);
  EXPECT_EQ(told, written);
}

TEST(TheStory, TheIntroHoldsTheGameUntilItIsSkipped) {
  clew::test::Offscreen offscreen({64, 36});
  stage::Autoplay autoplay(definition(), setup_of(1), "expert");
  const stage::ViewRunner& runner = autoplay.open(offscreen.frontend.stage(), make_view, 0);
  autoplay.advance(2);
  EXPECT_EQ(autoplay.game().tick(), 0);
  runner.view().skip();
  autoplay.advance(1);
  EXPECT_GT(autoplay.game().tick(), 0);
  std::set<std::string> verses;
  for (int32_t verse = 0; verse < verse_count; ++verse)
    verses.insert(offscreen.frontend.text.at("guard.notebook." + verse_id(verse) + ".about").as_text());
  EXPECT_GE(verses.size(), 30U);
}

TEST(TheLastScene, EndsOrIsSkippedAndLeavesATableau) {
  const sim::GameDefinition& game = catalog::game_named("guard");
  clew::test::LastScenes scenes{game, make_view, catalog::standard_setup(game, 2)};
  scenes.expect_to_end_or_be_skipped(80);
  scenes.expect_a_tableau_when_given_up();
}

}  // namespace
}  // namespace clew::guard::test
