// `clew level`: prints a level as it starts.
#include <fmt/core.h>

#include <cctype>
#include <cmath>
#include <map>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/setup_options.hpp"
#include "core/text.hpp"
#include "sim/reports.hpp"

namespace clew::cli {
namespace {

/// Gives each kind of entity a letter of its name that no other kind has.
class Legend {
 public:
  char letter_for(const std::string& kind) {
    if (!letters_.contains(kind)) {
      std::string candidates = kind + "0123456789";
      candidates.insert(0, 1, static_cast<char>(std::toupper(kind.front())));
      const char letter = candidates[std::min(candidates.find_first_not_of(taken_), candidates.size() - 1)];
      taken_ += letter;
      letters_[kind] = letter;
      entries_.push_back(fmt::format("{} {}", letter, kind));
    }
    return letters_[kind];
  }

  std::string text() const { return joined(entries_); }

 private:
  std::map<std::string, char> letters_;
  std::string taken_ = "_";
  std::vector<std::string> entries_;
};

void print_level(const sim::Setup& setup, int32_t number, sim::Level level) {
  Legend legend;
  for (const Value& entity : level.entities.as_list()) {
    const auto place = [&](std::string_view axis) { return std::lround(entity.at(axis).as_number(0, HUGE_VAL)); };
    level.rows.at(place("y")).at(place("x")) = legend.letter_for(entity.at("kind").as_text());
  }
  print_line(fmt::format("{}, seed {}, level {}", setup.game, setup.seed, number));
  for (const std::string& row : level.rows) print_line(row);
  print_line(legend.text());
}

int run_level(const Arguments& arguments) {
  const sim::GameDefinition& game = chosen_game(arguments.text("GAME"));
  const int32_t count = arguments.whole("--count", 1, 1'000'000, 1);
  sim::Setup setup = chosen_setup(game, arguments);
  int32_t levels = game.rules.levels;
  for (const auto& [mode, own] : game.levels_of_modes) levels = mode == setup.mode ? own : levels;
  const int32_t number = arguments.whole("--level", 1, levels, 1);
  for (int32_t done = 0; done < count; ++done, ++setup.seed) {
    sim::Level level = game.rules.start(setup)->level(number);
    if (arguments.has("--json")) {
      print_json(sim::level_line(setup, number, level));
    } else {
      print_level(setup, number, std::move(level));
    }
  }
  return exit_done;
}

}  // namespace

Command level_command() {
  return {"level", "Print a level as text or JSON", "clew level knight --seed 7 --level 2",
          with_setup_options(
              game_option(),
              {{"--level", "N", "Which level, from 1"}, {"--count", "K", "Print K seeds in a row"}, json_option()}),
          run_level};
}

}  // namespace clew::cli
