// `clew games`: what there is to play.
#include <fmt/core.h>

#include "catalog/game_list.hpp"
#include "catalog/notebook.hpp"
#include "catalog/twists.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/setup_options.hpp"
#include "core/codec.hpp"
#include "core/text.hpp"

namespace clew::cli {
namespace {

/// Those of any of its modes.
std::vector<std::string> assist_ids(const sim::GameDefinition& game) {
  std::vector<std::string> ids;
  for (const std::string_view mode : game.rules.all_modes(game.rules.latest())) {
    for (const catalog::Twist& it : twists_of(game, game.rules.latest(), mode, catalog::TwistKind::assist)) {
      if (std::ranges::count(ids, it.id) == 0) ids.push_back(it.id);
    }
  }
  return ids;
}

Value mode_report(const sim::GameDefinition& game, std::string_view mode) {
  const size_t knots = twists_of(game, game.rules.latest(), mode, catalog::TwistKind::knot).size();
  Value report = Value::map({{"id", mode}, {"seats", game.rules.seats(mode)}, {"knots", knots}});
  Value notebook = Value::list();
  for (const catalog::NotebookEntry& entry : catalog::notebook_of(game, mode)) notebook.push(entry.id);
  return notebook.as_list().empty() ? report : report.set("notebook", notebook);
}

Value game_line(const sim::GameDefinition& game) {
  Value modes = Value::list();
  for (const std::string_view mode : game.rules.all_modes(game.rules.latest())) modes.push(mode_report(game, mode));
  Value skills = Value::list();
  for (const std::string_view name : bot_names(game)) skills.push(name);
  return Value::map({{"game", game.rules.id},
                     {"revision", game.rules.latest()},
                     {"modes", modes},
                     {"twists", encode(assist_ids(game))},
                     {"skills", skills}});
}

int run_games(const Arguments& arguments) {
  for (const sim::GameDefinition* game : catalog::games()) {
    if (arguments.has("--json")) {
      print_json(game_line(*game));
    } else {
      print_line(fmt::format("{:<7} revision {}; modes: {}; twists: {}; skills: {}", game->rules.id,
                             game->rules.latest(), joined(game->rules.all_modes(game->rules.latest())),
                             joined(assist_ids(*game)), joined(bot_names(*game))));
    }
  }
  return exit_done;
}

}  // namespace

Command games_command() {
  return {
      "games", "List the games, with their modes, twists and bots", "clew games --json", {json_option()}, run_games};
}

}  // namespace clew::cli
