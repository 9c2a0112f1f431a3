#include "cli/setup_options.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "bots/limits.hpp"
#include "catalog/game_list.hpp"
#include "catalog/setups.hpp"
#include "catalog/thread.hpp"
#include "catalog/trials.hpp"
#include "cli/maze_options.hpp"
#include "content/files.hpp"
#include "content/toml.hpp"
#include "core/text.hpp"
#include "platform/desktop/write_file.hpp"

namespace clew::cli {
namespace {

std::string flag_of(const sim::ContentKind& kind) { return "--" + std::string(kind.name); }

void apply_content_files(const sim::GameDefinition& game, const Arguments& arguments, sim::Setup& setup) {
  for (const sim::GameDefinition* owner : catalog::games()) {
    for (const sim::ContentKind& kind : owner->content) {
      if (!arguments.has(flag_of(kind))) continue;
      if (owner != &game)
        throw UsageError(fmt::format("{} is for {}, not {}", flag_of(kind), owner->rules.id, game.rules.id));
      const std::string path = arguments.text(flag_of(kind));
      in_file(path, [&] { catalog::apply_content(game, setup, kind, content::read_file(path)); });
    }
  }
}

sim::Setup chosen_standard_setup(const sim::GameDefinition& game, const Arguments& arguments, Seed seed) {
  catalog::Variant variant{.knot = arguments.whole("--knot", 0, INT16_MAX, 0),
                           .revision = arguments.whole("--revision", 1, game.rules.latest(), game.rules.latest())};
  variant.mode = arguments.choice("--mode", game.rules.all_modes(variant.revision), "");
  for (const std::string& twist : arguments.texts("--twist")) variant.twists.push_back(lower_case(trimmed(twist)));
  try {
    return catalog::standard_setup(game, seed, variant);
  } catch (const Error& error) {
    throw UsageError(error.what());
  }
}

}  // namespace

Option game_option() { return {"GAME", "", "One of: " + catalog::game_ids(), true}; }
Option game_or_room_option() { return {"GAME", "", game_option().help + "; not needed with --room"}; }
Option json_option() { return {"--json", "", "Print JSON, one object a line"}; }
Option record_option() { return output({"--record", "FILE", "Write the run to a replay file"}); }
Option trial_option() { return {"--trial", "ID|FILE", "One of `clew trial list`, or a trial's file"}; }
Option skill_option() {
  return {"--skill", "S", "novice, regular, expert, perfect, or one of the game's strategies; A,B for two seats"};
}

std::vector<Option> with_setup_options(Option first, const std::vector<Option>& more) {
  std::vector<Option> options{
      std::move(first),
      {"--seed", "N", "A whole number below 2^64, which decides the mazes"},
      {"--mode", "M", "One of the game's modes"},
      {"--twist", "T", "An assist, as `clew games` lists them; may be given again", false, true},
      {"--knot", "N", "How many of the mode's handicaps to play with"},
      {"--revision", "N", "An older revision of the rules"},
      trial_option(),
      {"--maze", "FILE", "Play this maze"},
      {"--tuning", "FILE", "A TOML file of the tuning values to change"}};
  for (const sim::GameDefinition* game : catalog::games()) {
    for (const sim::ContentKind& kind : game->content) {
      options.push_back({flag_of(kind), "FILE", fmt::format("An XML file of {} for {}", kind.name, game->rules.id)});
    }
  }
  options.insert(options.end(), more.begin(), more.end());
  return with_reading_options(std::move(options));
}

const sim::GameDefinition& chosen_game(const std::string& id) {
  if (id.empty()) throw UsageError("GAME is required; it is one of: " + catalog::game_ids());
  try {
    return catalog::game_named(id);
  } catch (const Error& error) {
    throw UsageError(error.cause());
  }
}

sim::Setup chosen_trial(const sim::GameDefinition& game, const Arguments& arguments) {
  const std::string name = arguments.text("--trial");
  const std::optional<catalog::ThreadTrial> told = catalog::find_thread_trial(name);
  const catalog::TrialFile file = told ? told->read() : load_trial(name);
  if (file.game != game.rules.id)
    throw UsageError(fmt::format("{} is a trial of {}, not {}", in_quotes(name), file.game, game.rules.id));
  return catalog::setup_of(file);
}

sim::Setup chosen_setup(const sim::GameDefinition& game, const Arguments& arguments, Seed otherwise) {
  if (arguments.has("--trial")) {
    for (const Option& option : with_setup_options(game_option(), {})) {
      if (option.names != "GAME" && option.names != "--trial" && arguments.has(option.names))
        throw UsageError(option.names + " does not go with --trial, which is a whole setup");
    }
    return chosen_trial(game, arguments);
  }
  sim::Setup setup = chosen_standard_setup(game, arguments, arguments.seed().value_or(otherwise));
  if (arguments.has("--tuning")) {
    const std::string path = arguments.text("--tuning");
    in_file(path, [&] { catalog::apply_tuning(game, setup, content::parse_toml(content::read_file(path))); });
  }
  apply_content_files(game, arguments, setup);
  if (arguments.has("--maze")) {
    if (game.rules.largest_maze == 0)
      throw UsageError(fmt::format("{} makes its own mazes, and takes no --maze", game.rules.id));
    const std::string path = arguments.text("--maze");
    in_file(path, [&] {
      catalog::apply_maze(game, setup, to_rows(read_chosen_maze(arguments, path, game.rules.largest_maze)));
    });
  }
  return setup;
}

std::vector<std::string_view> bot_names(const sim::GameDefinition& game) {
  std::vector<std::string_view> names(names_of<bots::Skill>.begin(), names_of<bots::Skill>.end());
  names.insert(names.end(), game.strategies.begin(), game.strategies.end());
  return names;
}

std::string chosen_skill(const sim::GameDefinition& game, const Arguments& arguments, std::string_view otherwise) {
  return arguments.choice("--skill", bot_names(game), otherwise);
}

sim::Skills chosen_skills(const sim::Setup& setup, const Arguments& arguments, std::string_view otherwise) {
  const sim::GameDefinition& game = catalog::game_named(setup.game);
  const std::string given = lower_case(arguments.text("--skill"));
  const std::vector<std::string_view> names = split(given, ',');
  if (names.size() < 2) {
    const std::string skill = chosen_skill(game, arguments, otherwise);
    return {skill, skill};
  }
  if (std::ssize(names) > game.rules.seats(setup.mode))
    throw UsageError(fmt::format("--skill: {} bots are too many for the mode {}", names.size(), setup.mode));
  sim::Skills skills;
  for (const sim::Seat seat : sim::both_seats) {
    skills[seat] = trimmed(names[seat]);
    if (std::ranges::count(bot_names(game), skills[seat]) == 0)
      throw UsageError(fmt::format("--skill: {} is not one of: {}", in_quotes(skills[seat]), joined(bot_names(game))));
  }
  return skills;
}

std::string chosen_recording(const Arguments& arguments) {
  std::string path = arguments.text("--record");
  if (arguments.has("--record")) platform::expect_writable(path);
  return path;
}

catalog::TrialFile load_trial(const std::string& path) {
  return in_file(path, [&] { return catalog::read_trial(content::read_file(path, catalog::largest_trial_file)); });
}

sim::Replay load_replay(const std::string& path) {
  return in_file(path, [&] { return catalog::read_playable_replay(content::read_file(path, sim::largest_replay)); });
}

}  // namespace clew::cli
