// For tests that must hold for every mode for two.
#pragma once

#include <gtest/gtest.h>

#include "catalog/game_list.hpp"

namespace clew::test {

struct GameMode {
  std::string game;
  std::string mode;

  sim::Setup setup(Seed seed) const { return catalog::standard_setup(catalog::game_named(game), seed, {mode}); }
  friend std::ostream& operator<<(std::ostream& out, const GameMode& it) { return out << it.game << "_" << it.mode; }
};

inline std::vector<GameMode> modes_for_two(bool with_races) {
  std::vector<GameMode> all;
  for (const sim::GameDefinition* game : catalog::games()) {
    for (const std::string_view mode : game->rules.modes_for_two()) {
      if (with_races || mode != sim::race_mode) all.push_back({std::string(game->rules.id), std::string(mode)});
    }
  }
  return all;
}

using OfEachModeForTwo = testing::TestWithParam<GameMode>;

}  // namespace clew::test

#define CLEW_FOR_EACH_MODE_FOR_TWO(Suite, with_races)                                              \
  INSTANTIATE_TEST_SUITE_P(All, Suite, testing::ValuesIn(::clew::test::modes_for_two(with_races)), \
                           testing::PrintToStringParamName())
