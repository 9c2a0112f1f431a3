// Drawn mazes, and the game's share of the Thread.
#include "games/guard/rig.hpp"
#include "games/guard/rules/siege/works.hpp"
#include "games/guard/view/story.hpp"
#include "games/guard/view/view.hpp"
#include "sim/game_of.hpp"
#include "support/trial_rig.hpp"

namespace clew::guard::test {
namespace {

using clew::test::TrialRig;

const std::string any_pieces = "a = 'ariadne', g = 'grapes', c = 'crack', t = 'statue', o = 'pit'";
const std::string story_pieces = any_pieces + ", w = 'strong', f = 'fast', n = 'snare', d = 'first_door'";
const std::string siege_pieces = any_pieces + ", v = 'vine', m = 'mourner', x = 'theseus'";

/// A court, and east of it three lanes and a gate. Each mark is a letter, and its block.
std::string yard(std::initializer_list<std::pair<char, Tile>> marks) {
  std::vector<std::string> rows{"###############", "#.......#.....#", "#.......#.#.#.#",
                                "#.......#.#.#..", "#...a...#.#.#.#", "#.......#.#.#.#",
                                "#.......#.#.#.#", "#.............#", "###############"};
  for (const auto& [letter, tile] : marks) rows[tile.y][tile.x] = letter;
  std::string text;
  for (const std::string& row : rows) text += row + "\n";
  return text;
}

constexpr Tile east_gate{14, 3};

Rig rig_of(const sim::Setup& setup) {
  Rig rig;
  rig.config = Rules::configure(setup);
  rig.state = Rules::start(rig.config);
  return rig;
}

Rig story_yard(std::initializer_list<std::pair<char, Tile>> marks, const std::string& head = "") {
  return rig_of(TrialRig(definition()).drawn(head, yard(marks), story_pieces));
}

Rig siege_yard(std::initializer_list<std::pair<char, Tile>> marks, const std::string& head = "") {
  return rig_of(TrialRig(definition()).drawn("mode = 'siege'\n" + head, yard(marks), siege_pieces));
}

TEST(ADrawnMaze, HasItsPiecesWhereTheyWereDrawn) {
  Rig rig = story_yard({{'S', {13, 7}},
                        {'g', {11, 3}},
                        {'c', {10, 3}},
                        {'t', {12, 2}},
                        {'o', {9, 5}},
                        {'n', {11, 5}},
                        {'f', {13, 5}},
                        {'d', {9, 1}},
                        {'d', {13, 1}}});
  EXPECT_EQ(rig.maze().centre(), (Tile{4, 4}));
  EXPECT_EQ(rig.him().position, centre_of(Tile{13, 7}));
  EXPECT_EQ(rig.day().crops[index_of(Fruit::grapes)].lying, (std::vector<Tile>{{11, 3}}));
  EXPECT_EQ(rig.maze().cracks, (std::vector<Tile>{{10, 3}}));
  EXPECT_EQ(rig.maze().landmarks.at(0).tile, (Tile{12, 2}));
  EXPECT_EQ(rig.maze().passages.at(0).mouths, (std::array<Tile, 2>{{{13, 1}, {9, 1}}}));
  EXPECT_EQ(rig.day().traps.at(0).tile, (Tile{9, 5}));
  EXPECT_EQ(rig.day().traps.at(1).by, Side::admirer);
  EXPECT_EQ(rig.day().admirers.at(0).tile, (Tile{13, 5}));
  EXPECT_EQ(rig.day().admirers.at(0).kind, Kind::fast);
  EXPECT_EQ(rig.maze().routes[0][0].front(), east_gate);
}

TEST(ADrawnMaze, SendsOnlyTheKindThatStandsInAGateAndGrowsGrapesOnlyWhereTheyWereDrawn) {
  Rig rig = story_yard({{'w', east_gate}, {'g', {11, 3}}});
  std::vector<Tile>& grapes = rig.day().crops[index_of(Fruit::grapes)].lying;
  grapes.clear();
  rig.play(seconds(20));
  ASSERT_GT(rig.count<AdmirerEntered>(), 2);
  for (const AdmirerEntered& it : rig.all<AdmirerEntered>()) EXPECT_EQ(it.kind, Kind::strong);
  EXPECT_EQ(grapes, (std::vector<Tile>{{11, 3}}));
}

TEST(ATrial, IsOneDayWithNoSceneAndNoRetry) {
  for (const std::string mode : {"story", "endless", "siege"}) {
    Rig rig = rig_of(TrialRig(definition()).drawn("mode = '" + mode + "'", yard({}), any_pieces));
    EXPECT_TRUE(scenes_for(rig.config, rig.state).empty());
    EXPECT_FALSE(Rules::can_retry(rig.config, rig.state));
    rig.day().clock = rig.dusk() - 1;
    rig.play(1);
    EXPECT_EQ(Rules::outcome(rig.state), sim::Outcome::won) << mode;
  }
}

TEST(ATrial, LetsHimDigOnDayOneOnlyWithTheSpade) {
  for (const bool spade : {false, true}) {
    Rig rig = story_yard({{'S', {11, 3}}}, spade ? "kit = ['spade']" : "");
    rig.play(1, Input::holding({Button::use}));
    EXPECT_EQ(rig.count<TrapSet>(), spade ? 1 : 0);
  }
}

TEST(ADrawnSiege, HasItsLeadersWorksAndGiftsAndASuitorComesOnce) {
  const Rig rig = siege_yard({{'x', east_gate}, {'m', {11, 0}}, {'v', {10, 2}}, {'o', {9, 5}}}, "kit = ['echo']");
  const siege::Siege& siege = *rig.state.siege;
  EXPECT_TRUE(siege.has(siege::Gift::echo));
  EXPECT_EQ(siege.vines, (std::vector<Tile>{{10, 2}}));
  EXPECT_EQ(siege.pits, (std::vector<Tile>{{9, 5}}));
  EXPECT_EQ(std::ranges::count(siege.processions, siege::Leader::theseus, &siege::Procession::leader), 1);
  for (const siege::Procession& it : siege.processions) {
    if (it.gate == 0) {
      EXPECT_EQ(it.leader, siege::Leader::mourner);
    }
  }
}

TEST(ADrawnSiege, MayBeginWithANightThatCannotShutTheWayAndBringsNoGift) {
  Rig rig = siege_yard({}, "kit = ['evening']");
  const SiegeTuning& tuning = *rig.config.tuning.siege;
  ASSERT_TRUE(rig.state.is_night());
  const size_t steps = rig.maze().routes[1][0].size();
  rig.play(1, {.choice = choice_for(tuning, *rig.state.siege, {12, 7})});
  EXPECT_GT(rig.maze().routes[1][0].size(), steps);
  EXPECT_EQ(hitch_at(tuning, *rig.state.siege, {12, 1}), siege::Hitch::shuts_the_way);
  rig.play(1, {.choice = siege::sleep_choice});
  EXPECT_FALSE(rig.state.is_night());
  EXPECT_TRUE(rig.state.siege->gifts.empty());
}

TEST(ADrawnMaze, SaysWhatItStillNeeds) {
  const TrialRig trials(definition());
  for (const auto& [maze, why] : {std::pair{yard({{'.', {4, 4}}}), "needs Ariadne"},
                                  {yard({{'a', {9, 5}}}), "only one Ariadne"},
                                  {yard({{'.', {4, 4}}, {'a', {9, 1}}}), "four blocks on every side"},
                                  {yard({{'#', east_gate}}), "needs a gate"},
                                  {yard({{'.', {14, 5}}}), "more than one gap"},
                                  {yard({{'#', {8, 7}}}), "east gate has no way"},
                                  {yard({{'g', {1, 1}}}), "is in Ariadne's court"},
                                  {yard({{'c', {8, 3}}}), "wall of the court"},
                                  {yard({{'c', {11, 7}}}), "floor before and behind"},
                                  {yard({{'d', {9, 1}}}), "one of a pair"},
                                  {yard({{'d', {9, 1}}, {'d', {9, 3}}}), "a wall to its north"},
                                  {yard({{'#', {11, 2}}, {'#', {11, 4}}, {'w', {11, 3}}}), "has no way to Ariadne"}})
    trials.expect_refused("", maze, story_pieces, why);
  for (const auto& [maze, why] : {std::pair{yard({{'m', {9, 3}}}), "must stand in a gate"},
                                  {yard({{'o', {9, 2}}}), "an even column"},
                                  {yard({{'v', {10, 3}}}), "an odd column"}})
    trials.expect_refused("mode = 'siege'", maze, siege_pieces, why);
  trials.expect_refused("mode = 'hardship'", yard({}), any_pieces, "needs a spring");
  trials.expect_refused("revision = 1", yard({}), any_pieces, "revision 2");
}

/// A random maze round a court, with every random piece that the rules accept. Few of TrialRig's have a court at all.
catalog::TrialFile crowded_trial(Random& random) {
  catalog::TrialFile file = TrialRig(definition()).night(1);
  file.proof = {};
  file.mode = random.pick(std::array{"story", "endless", "hardship", "siege"});
  file.tuning = Value::map({{"day", Value::map({{"first", random.between(1, story_days)}})}});
  const int32_t width = 2 * random.between(5, 10) + 1;
  const maze::Walls walls = maze::carve_backtracker(width, 2 * random.between(4, 10) + 1, random);
  const auto any_block = [&](int32_t inset) {
    const int32_t x = random.between(inset, walls.width - 1 - inset);
    return Tile{x, random.between(inset, walls.height - 1 - inset)};
  };
  file.maze = to_rows(walls);
  const Tile her = any_block(court_reach + 1);
  file.maze[1][0] = file.maze[her.y][her.x] = file.maze[1][walls.width - 2] = '.';
  file.trial.pieces = {{"ariadne", her.x, her.y}};
  if (file.mode == "hardship") file.trial.pieces.push_back({"spring", 0, 1});
  const auto kit = trial_parts(definition(), file.mode, catalog::PartKind::kit);
  for (int32_t more = 0; more < 6; ++more) file.trial.kit.push_back(random.pick(kit).id);
  const auto kinds = trial_parts(definition(), file.mode, catalog::PartKind::piece);
  sim::Setup setup = catalog::tuned_setup(file);
  for (int32_t attempt = 0; attempt < 80; ++attempt) {
    setup.maze = file.maze;
    setup.trial = file.trial;
    const std::string kind = random.chance(1, 3) ? "crack" : random.pick(kinds).id;
    for (int32_t count = kind.ends_with("_door") ? 2 : 1; count > 0; --count) {
      const Tile tile = any_block(0);
      setup.maze[tile.y][tile.x] = '.';
      setup.trial->pieces.push_back({kind, tile.x, tile.y});
    }
    if (clew::test::error_of([&] { rulebook().start(setup); }) != "no error") continue;
    file.maze = setup.maze;
    file.trial = *setup.trial;
  }
  return file;
}

void play_crowded_trials(Seed count) {
  constexpr Seed drawn_one_in = 4;
  clew::test::Offscreen offscreen({64, 36});
  for (Seed seed = 1; seed <= count; ++seed) {
    Random random = Random::stream(seed, "crowded");
    const catalog::TrialFile file = crowded_trial(random);
    SCOPED_TRACE(catalog::write_trial(file));
    if (seed % drawn_one_in == 0) {
      stage::Autoplay autoplay(definition(), catalog::setup_of(file), "expert");
      offscreen.shoot(autoplay.open(offscreen.frontend.stage(), make_view, seconds(random.below(20))));
    }
    const auto game = rulebook().start(catalog::setup_of(file));
    const auto bot = definition().make_bot(random.pick(std::array{"novice", "regular", "expert", "chaser"}), seed);
    const auto& playing = sim::Playing<Rules>::of(*game);
    while (!game->over()) {
      game->step(bot->decide(*game));
      if (game->tick() % 61 != 0) continue;
      ASSERT_EQ(clew::test::error_of([&] { Rules::validate(playing.config(), playing.state()); }), "no error");
    }
  }
}

TEST(ADrawnMaze, OfAStrangerIsRefusedOrSafeToPlay) {
  EXPECT_GT(TrialRig(definition()).play_random_trials(120, seconds(10), make_view), 2);
  play_crowded_trials(12);
}

TEST(FullDrawnMazes, OfStrangersAreRefusedOrSafeToPlay) {
  EXPECT_GT(TrialRig(definition()).play_random_trials(1500, seconds(40), make_view), 30);
  play_crowded_trials(400);
}

TEST(TheThread, RisesFromANovicesBronzeToAGoldBeyondTheRegularBot) {
  TrialRig(definition()).expect_a_ladder_of_eight();
}

TEST(TheThread, HasAFairLeg) { TrialRig(definition()).expect_a_fair_leg(5); }

TEST(TheThread, CountsEveryDeed) {
  const TrialRig trials(definition());
  std::vector<sim::Run> runs = trials.nights_tried({1, 7, 8});
  runs.push_back(trials.tried(trials.drawn("", yard({{'S', {13, 7}}, {'n', {8, 7}}}), story_pieces), "novice"));
  trials.expect_every_deed_in(runs);
}

}  // namespace
}  // namespace clew::guard::test
