// For tests that must hold for every game in the catalog.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <map>

#include "catalog/game_list.hpp"
#include "catalog/setups.hpp"
#include "content/files.hpp"
#include "sim/run.hpp"

namespace clew::test {

inline const sim::Rulebook& rules_named(std::string_view id) { return catalog::game_named(id).rules; }

inline std::vector<sim::Replay> golden_replays(std::string_view id) {
  std::map<std::string, sim::Replay> by_name;
  for (const auto& entry : std::filesystem::directory_iterator("tests/replays")) {
    sim::Replay replay = sim::read_replay(content::read_file(entry.path()));
    if (replay.setup.game == id) by_name[entry.path()] = std::move(replay);
  }
  std::vector<sim::Replay> replays;
  replays.reserve(by_name.size());
  for (auto& [name, replay] : by_name) replays.push_back(std::move(replay));
  return replays;
}

inline sim::Run played_by_bot(const sim::Setup& setup, std::string_view skill, Ticks most_ticks) {
  const sim::GameDefinition& game = catalog::game_named(setup.game);
  const std::unique_ptr<sim::Player> bot = game.make_bot(skill, setup.seed);
  sim::Run run(game.rules, setup);
  while (!run.game().over()) run.step(sim::next_input(run.game(), *bot, most_ticks));
  return run;
}

class OfEachGame : public testing::TestWithParam<std::string> {
 protected:
  const sim::GameDefinition& definition = catalog::game_named(GetParam());
  const sim::Rulebook& rules = definition.rules;
};

inline std::vector<std::string> game_names() {
  std::vector<std::string> names;
  for (const sim::GameDefinition* game : catalog::games()) names.emplace_back(game->rules.id);
  return names;
}

}  // namespace clew::test

#define CLEW_FOR_EACH_GAME(Suite)                                                     \
  INSTANTIATE_TEST_SUITE_P(All, Suite, testing::ValuesIn(::clew::test::game_names()), \
                           [](const auto& game) { return game.param; })
