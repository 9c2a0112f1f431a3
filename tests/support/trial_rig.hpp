// Lets bots try a game's trials, and makes up trials such as a stranger might send.
#pragma once

#include <gtest/gtest.h>

#include <set>

#include "catalog/game_list.hpp"
#include "catalog/thread.hpp"
#include "catalog/trial_parts.hpp"
#include "catalog/trials.hpp"
#include "catalog/twists.hpp"
#include "content/assets.hpp"
#include "maze/backtracker.hpp"
#include "stage/view/autoplay.hpp"
#include "support/errors.hpp"
#include "support/offscreen.hpp"

namespace clew::test {

class TrialRig {
 public:
  explicit TrialRig(const sim::GameDefinition& game) : game_(game) {
    for (const catalog::ThreadTrial& it : catalog::thread_trials()) {
      if (it.game == game.rules.id) nights_.push_back(it.read());
    }
  }

  const catalog::TrialFile& night(size_t number) const { return nights_.at(number - 1); }

  /// `head` is the lines before the maze, and `legend` those of its table. The goal is to win.
  sim::Setup drawn(const std::string& head, const std::string& maze, const std::string& legend) const {
    return catalog::setup_of(catalog::read_trial("clew_trial = 1\ngame = \"" + std::string(game_.rules.id) + "\"\n" +
                                                 head + "\nmaze = '''\n" + maze + "\n'''\nlegend = { " + legend +
                                                 " }\n[goal]\nwin = true\n"));
  }

  void expect_refused(const std::string& head, const std::string& maze, const std::string& legend,
                      std::string_view why) const {
    const std::string error = error_of([&] { drawn(head, maze, legend); });
    EXPECT_NE(error.find(why), std::string::npos) << error << "\n" << maze;
  }

  sim::Run tried(const sim::Setup& setup, std::string_view skill, int32_t attempt = 0,
                 Ticks limit = catalog::longest_proof) const {
    const auto bot = game_.make_bot(skill, setup.seed + static_cast<Seed>(attempt));
    sim::Run run(game_.rules, setup);
    while (!run.game().over()) run.step(sim::next_input(run.game(), *bot, limit));
    return run;
  }

  /// A novice's run and an expert's of each of these nights.
  std::vector<sim::Run> nights_tried(const std::vector<size_t>& numbers = {1, 2, 3, 4, 5, 6, 7, 8}) const {
    std::vector<sim::Run> runs;
    for (const size_t number : numbers) {
      for (const char* skill : {"novice", "expert"}) runs.push_back(tried(catalog::setup_of(night(number)), skill));
    }
    return runs;
  }

  sim::Medal best_medal(const catalog::TrialFile& file, std::string_view skill, int32_t tries) const {
    sim::Medal best = sim::Medal::none;
    for (int32_t attempt = 0; attempt < tries; ++attempt)
      best = std::max(best, catalog::trial_medal(tried(catalog::setup_of(file), skill, attempt).game().tally()));
    return best;
  }

  void expect_a_ladder_of_eight() const {
    ASSERT_EQ(nights_.size(), 8U);
    for (const catalog::TrialFile& file : nights_)
      EXPECT_EQ(catalog::trial_medal(catalog::makers_run(file).result.tally), sim::Medal::gold) << file.trial.title;
    EXPECT_GE(best_medal(night(1), "novice", 3), sim::Medal::bronze);
    EXPECT_LT(best_medal(night(8), "regular", 20), sim::Medal::gold);
  }

  /// Under each twist of the day, the regular bot earns a medal on most seeds, and takes under three minutes a run.
  void expect_a_fair_leg(int32_t seeds) const {
    catalog::TrialFile leg = catalog::read_trial(content::asset(game_.asset_path("leg.trial")));
    const auto twists = twists_of(game_, leg.revision, leg.mode, catalog::TwistKind::daily);
    EXPECT_GE(twists.size(), 3U);
    for (const catalog::Twist& twist : twists) {
      leg.twists = {twist.id};
      int32_t medals = 0;
      Ticks ticks = 0;
      for (leg.seed = 1; leg.seed <= static_cast<Seed>(seeds); ++leg.seed) {
        const sim::Run run = tried(catalog::setup_of(leg), "regular");
        medals += catalog::trial_medal(run.game().tally()) > sim::Medal::none ? 1 : 0;
        ticks += run.inputs().size();
      }
      EXPECT_LT(ticks / seeds, 180 * ticks_per_second) << twist.id;
      EXPECT_GT(2 * medals, seeds) << twist.id;
    }
  }

  /// The referee counts each deed of trial_parts.toml in at least one of the runs.
  void expect_every_deed_in(const std::vector<sim::Run>& runs) const {
    std::set<std::string> undone;
    for (const sim::Run& run : runs) {
      for (const catalog::TrialPart& deed : trial_parts(game_, run.setup().mode, catalog::PartKind::deed))
        undone.insert(deed.id);
    }
    for (const sim::Run& run : runs) {
      for (const catalog::TrialPart& deed : trial_parts(game_, run.setup().mode, catalog::PartKind::deed)) {
        if (undone.contains(deed.id) && is_done_in(run, deed.deed())) undone.erase(deed.id);
      }
    }
    EXPECT_EQ(undone, std::set<std::string>{});
  }

  /// Each is refused with an Error, or else a bot plays it, it is saved and resumed, and some are drawn.
  /// Gives how many were played.
  int32_t play_random_trials(int32_t count, Ticks limit, stage::MakeView make_view) const {
    constexpr std::array skills{"novice", "regular", "expert"};
    constexpr int32_t drawn_one_in = 8;
    Offscreen offscreen({64, 36});
    int32_t played = 0;
    for (int32_t index = 0; index < count; ++index) {
      Random random = Random::stream(static_cast<Seed>(index), "trial");
      const catalog::TrialFile file = random_trial(random);
      sim::Setup setup;
      if (error_of([&] { setup = catalog::setup_of(file); }) != "no error") continue;
      SCOPED_TRACE(catalog::write_trial(file));
      stage::Autoplay autoplay(game_, setup, random.pick(skills));
      if (played++ % drawn_one_in == 0)
        offscreen.shoot(autoplay.open(offscreen.frontend.stage(), make_view, limit));
      else
        autoplay.run_to(limit);
      autoplay.game().report();
      if (autoplay.game().over()) continue;
      EXPECT_EQ(error_of([&] { sim::Run(game_.rules, autoplay.run().save()); }), "no error");
    }
    return played;
  }

 private:
  bool is_done_in(const sim::Run& run, const sim::Deed& deed) const {
    sim::Setup setup = run.setup();
    setup.trial->goal = {.deed = deed};
    const auto game = game_.rules.start(setup);
    for (int32_t tick = 0; tick < run.inputs().size() && !game->over(); ++tick) game->step(run.inputs()[tick]);
    return game->outcome() == sim::Outcome::won;
  }

  /// One of the game's own, or a new maze in its mode, with blocks flipped and pieces and kit strewn about.
  catalog::TrialFile random_trial(Random& random) const {
    catalog::TrialFile file = random.pick(nights_);
    file.seed = static_cast<Seed>(random.below(1000));
    const bool afresh = random.chance(1, 2);
    std::vector<sim::Piece>& pieces = file.trial.pieces;
    if (afresh) {
      const int32_t width = 2 * random.between(2, 8) + 1;
      const maze::Walls walls = maze::carve_backtracker(width, 2 * random.between(1, 8) + 1, random);
      file.maze.assign(static_cast<size_t>(walls.height), std::string(static_cast<size_t>(width), '#'));
      for (const maze::Tile tile : open_tiles(walls)) file.maze[tile.y][tile.x] = '.';
      pieces.clear();
    }
    const maze::Walls walls = maze::from_rows(file.maze).walls;
    const auto block = [&](maze::Tile tile) -> char& { return file.maze[tile.y][tile.x]; };
    // Dead ends come first, since many pieces need one.
    std::vector<maze::Tile> free = open_tiles(walls);
    std::erase_if(free, [&](maze::Tile tile) { return block(tile) != '.'; });
    random.shuffle(free);
    std::ranges::stable_partition(free,
                                  [&](maze::Tile tile) { return ways_from(walls, tile) == 1 && random.chance(9, 10); });
    if (afresh) block(free.front()) = 'E';
    if (afresh) block(free.back()) = 'S';
    for (int32_t flips = random.below(random.between(1, 12)); flips > 0; --flips) {
      char& flipped = block({random.below(walls.width), random.below(walls.height)});
      flipped = flipped == '#' ? '.' : '#';
    }
    const auto kinds = trial_parts(game_, file.mode, catalog::PartKind::piece);
    free.resize(std::min(free.size(), static_cast<size_t>(random.between(1, 10))));
    for (const maze::Tile tile : free) {
      if (block(tile) != '.') continue;
      std::erase_if(pieces, [&](const sim::Piece& it) { return it.x == tile.x && it.y == tile.y; });
      pieces.push_back({random.pick(kinds).id, tile.x, tile.y});
    }
    std::erase_if(pieces, [&](const sim::Piece& it) { return block({it.x, it.y}) != '.'; });
    std::ranges::sort(pieces, {}, [](const sim::Piece& it) { return std::pair(it.y, it.x); });
    const auto kit = trial_parts(game_, file.mode, catalog::PartKind::kit);
    for (int32_t more = kit.empty() ? 0 : random.below(4); more > 0; --more)
      file.trial.kit.push_back(random.pick(kit).id);
    return file;
  }

  const sim::GameDefinition& game_;
  std::vector<catalog::TrialFile> nights_;
};

}  // namespace clew::test
