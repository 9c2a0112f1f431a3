// `clew check`: reads a player's files, and prints what it read.
#include <fmt/core.h>

#include <algorithm>

#include "catalog/game_list.hpp"
#include "catalog/setups.hpp"
#include "cli/commands.hpp"
#include "cli/maze_options.hpp"
#include "cli/output.hpp"
#include "cli/setup_options.hpp"
#include "content/files.hpp"
#include "content/toml.hpp"
#include "content/xml.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace clew::cli {
namespace {

int count_known_keys(const Value& changes, const Value& tuning) {
  if (changes.kind() != Value::Kind::map || tuning.kind() != Value::Kind::map) return 0;
  int count = 0;
  for (const auto& [key, change] : changes.as_map()) {
    if (const Value* known = tuning.find(key)) count += 1 + count_known_keys(change, *known);
  }
  return count;
}

/// A tuning file does not name its game, so it is taken for the one that knows most of its keys.
const sim::GameDefinition& likeliest_game(const Value& changes) {
  const auto known = [&](const sim::GameDefinition* game) {
    return count_known_keys(changes, catalog::standard_setup(*game, 1).tuning);
  };
  const sim::GameDefinition* best = *std::ranges::max_element(catalog::games(), {}, known);
  require(!changes.as_map().empty(), "the file sets no values");
  if (known(best) == 0) {
    const auto& [key, value] = changes.as_map().front();
    throw Error(fmt::format("no game has the tuning value {}; --game lists one game's names", in_quotes(key)),
                value.line());
  }
  return *best;
}

/// In the game's own order, so that the listing does not depend on the file's.
void print_changes(const std::string& prefix, const Value& tuning, const Value& changes) {
  for (const auto& [key, value] : tuning.as_map()) {
    const Value* change = changes.find(key);
    if (change == nullptr) continue;
    if (value.kind() == Value::Kind::map) {
      print_changes(prefix + key + ".", value, *change);
    } else {
      print_line(fmt::format("  {}{} = {}", prefix, key, lower_case(to_json(value))));
    }
  }
}

void check_tuning(const std::string& path, const sim::GameDefinition* named) {
  const Value changes = content::parse_toml(content::read_file(path));
  const sim::GameDefinition& game = named != nullptr ? *named : likeliest_game(changes);
  sim::Setup setup = catalog::standard_setup(game, 1);
  catalog::apply_tuning(game, setup, changes);
  print_line(fmt::format("tuning for {}", game.rules.id));
  print_changes("", setup.tuning, changes);
}

void check_content(const std::string& path) {
  const std::string bytes = content::read_file(path);
  const content::XmlElement root = content::parse_xml(bytes);
  std::vector<std::string> roots;
  for (const sim::GameDefinition* game : catalog::games()) {
    for (const sim::ContentKind& kind : game->content) {
      roots.push_back(fmt::format("<{}>", kind.name));
      if (kind.name != lower_case(root.name)) continue;
      sim::Setup setup = catalog::standard_setup(*game, 1);
      catalog::apply_content(*game, setup, kind, bytes);
      print_line(kind.describe(setup.content.at(kind.name)));
      return;
    }
  }
  throw Error(fmt::format("the outermost element is {}; expected one of {}", in_quotes(root.name), joined(roots)),
              root.line);
}

void check_maze(const maze::Layout& layout, const sim::GameDefinition* game) {
  print_line(describe_maze(layout));
  if (game == nullptr) return;
  sim::Setup setup = catalog::standard_setup(*game, 1);
  catalog::apply_maze(*game, setup, to_rows(layout));
  print_line(fmt::format("{} can play it", game->rules.id));
}

int run_check(const Arguments& arguments) {
  const sim::GameDefinition* game = arguments.has("--game") ? &chosen_game(arguments.text("--game")) : nullptr;
  return for_each_file(arguments, [&](const std::string& path) {
    const std::string name = lower_case(path);
    if (name.ends_with(".toml")) {
      check_tuning(path, game);
    } else if (name.ends_with(".xml")) {
      check_content(path);
    } else if (name.ends_with(catalog::trial_ending)) {
      const catalog::TrialFile trial = load_trial(path);
      print_line(fmt::format("a {} for {}", trial.proof.size() > 0 ? "trial" : "draft of a trial", trial.game));
    } else {
      check_maze(read_chosen_maze(arguments, path), game);
    }
    return true;
  });
}

}  // namespace

Command check_command() {
  return {"check", "Check item, monster, tuning, maze and trial files, and print what they hold",
          "clew check my-items.xml",
          with_reading_options({{"FILE", "", "The files", true, true},
                                {"--game", "GAME", "The game that a tuning file or a maze is for"}}),
          run_check};
}

}  // namespace clew::cli
