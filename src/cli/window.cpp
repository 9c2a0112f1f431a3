// The commands that open a window: the arcade itself, play, watch and edit.
#include <chrono>
#include <fstream>
#include <thread>

#include "arcade/online/online_screens.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/shell/app.hpp"
#include "arcade/workshop/maze_editor.hpp"
#include "arcade/workshop/opening.hpp"
#include "cli/commands.hpp"
#include "cli/maze_options.hpp"
#include "cli/output.hpp"
#include "cli/recorder.hpp"
#include "cli/remote.hpp"
#include "cli/setup_options.hpp"
#include "cli/stage_options.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "platform/desktop/desktop.hpp"
#include "platform/desktop/locales.hpp"

namespace clew::cli {
namespace {

constexpr double longest_rest = 1;
/// Where the swap does not wait for a display, frames are held to these rates.
constexpr double software_frame_seconds = 1.0 / 62;
constexpr double shortest_frame_seconds = 1.0 / 500;

int run_window(const Arguments& arguments, const std::function<void(arcade::Arcade&)>& open) {
  const Pixels size = chosen_size(arguments);
  int status = exit_done;
  arcade::Hooks hooks{.language = chosen_language(arguments), .locales = platform::preferred_locales()};
  if (const std::string path = chosen_recording(arguments); !path.empty()) {
    hooks.record = [recorder = Recorder(path), &status](const sim::Replay& replay) mutable {
      if (!recorder.record(replay)) status = exit_failed;
    };
  }
  std::ofstream trace;
  if (arguments.has("--trace")) {
    trace.open(arguments.text("--trace"), std::ios::app);
    if (!trace) throw Error("cannot be written", 0, arguments.text("--trace"));
    hooks.trace = [&trace](const Value& line) { trace << to_json(line) << '\n' << std::flush; };
  }

  const std::unique_ptr<platform::Platform> desktop =
      platform::open_desktop(arguments.has("--size") ? std::optional(platform::Size{size.x, size.y}) : std::nullopt);
  {
    arcade::App app(*desktop, std::move(hooks));
    open(app.arcade());
    const double least = render::Graphics::is_software() ? software_frame_seconds : shortest_frame_seconds;
    while (!app.finished()) {
      const double start = desktop->seconds();
      app.frame();
      std::this_thread::sleep_for(std::chrono::duration<double>(start + least - desktop->seconds()));
      if (app.resting() && !app.finished()) platform::wait_for_input(longest_rest);
    }
  }
  return status;
}

int play_online(const Arguments& arguments) {
  const platform::ServerAddress server = chosen_server(arguments);
  const bool has_room = arguments.has("--room") || arguments.has("GAME");
  const std::optional<net::Join> join = has_room ? std::optional(chosen_room(arguments)) : std::nullopt;
  return run_window(arguments, [&](arcade::Arcade& arcade) {
    if (arguments.has("--name")) {
      arcade::Settings settings = arcade.settings();
      settings.name = typeable(arguments.text("--name"), arcade::longest_name);
      arcade.change_settings(settings);
    }
    arcade.online.choose(server);
    open_online(arcade);
    if (join) open_room(arcade, *join);
  });
}

int play(const Arguments& arguments) {
  if (arguments.has("--server")) return play_online(arguments);
  if (arguments.has("--room") || arguments.has("--name")) throw UsageError("--room and --name need a --server");
  const sim::GameDefinition& game = chosen_game(arguments.text("GAME"));
  const bool daily = arguments.has("--daily");
  sim::Setup setup = chosen_setup(game, arguments);
  if (daily && (arguments.has("--seed") || setup != catalog::standard_setup(game, setup.seed))) {
    throw UsageError("the daily run is the same for everyone, so --daily takes no seed, mode, twists or files");
  }
  const std::string partner = arguments.choice("--with", {"novice", "regular", "expert", "perfect"}, "");
  if (!partner.empty() && game.rules.seats(setup.mode) == 1)
    throw UsageError("--with is for a mode for two: " + joined(game.rules.modes_for_two()));
  if (setup.trial) {
    const std::optional<catalog::ThreadTrial> told = catalog::find_thread_trial(arguments.text("--trial"));
    const arcade::RunPlan plan =
        told ? session::trial_plan(*told) : session::trial_plan(load_trial(arguments.text("--trial")));
    return run_window(arguments, [&](arcade::Arcade& arcade) { start_run(arcade, plan); });
  }
  return run_window(arguments, [&](arcade::Arcade& arcade) {
    const arcade::GameEntry& entry = arcade.entry(game.rules.id);
    if (!arguments.has("--seed")) setup.seed = session::fresh_plan(arcade.platform, entry.definition).setup.seed;
    start_run(arcade,
              daily ? session::daily_plan(arcade.platform, entry.definition)
                    : arcade::RunPlan{.setup = setup, .seed_chosen = arguments.has("--seed"), .bots = {"", partner}});
  });
}

int watch(const Arguments& arguments) {
  sim::Replay replay = load_replay(arguments.text("FILE"));
  if (!arguments.has("--race"))
    return run_window(arguments, [&](arcade::Arcade& arcade) { open_replay(arcade, std::move(replay)); });
  const arcade::RunPlan plan = in_file(arguments.text("FILE"), [&] { return session::race_plan(std::move(replay)); });
  return run_window(arguments, [&](arcade::Arcade& arcade) { start_run(arcade, plan); });
}

int edit(const Arguments& arguments) {
  if (!arguments.has("FILE")) return run_window(arguments, [](arcade::Arcade& arcade) { open_workshop(arcade); });
  const maze_files::Reading reading =
      chosen_reading(arguments, arguments.text("FILE"), arcade::largest_playable_maze());
  return run_window(arguments, [&](arcade::Arcade& arcade) { open_workshop(arcade, reading); });
}

std::vector<Option> with_window_options(std::vector<Option> options) {
  for (Option& option : window_options()) options.push_back(std::move(option));
  return options;
}

}  // namespace

std::vector<Option> window_options() {
  return {size_option(), language_option(),
          output({"--trace", "FILE", "Append a line of JSON for each screen, event and result"})};
}

int open_arcade(const Arguments& arguments) {
  return run_window(arguments, [](arcade::Arcade&) {});
}

Command play_command() {
  return {"play", "Go straight to a game", "clew play knight --seed 7",
          with_setup_options(
              game_or_room_option(),
              with_window_options({{"--daily", "", "Today's run, the same for everyone"},
                                   {"--with", "S", "In a mode for two, a bot of this skill takes the second seat"},
                                   server_option(),
                                   room_option(),
                                   name_option(),
                                   record_option()})),
          play};
}

Command edit_command() {
  return {
      "edit", "Open the maze editor", "clew edit my-maze.txt",
      with_window_options(with_reading_options({{"FILE", "", "A maze to start from; the latest draft if left out"}})),
      edit};
}

Command watch_command() {
  return {"watch", "Play a replay on screen", "clew watch best.clew",
          with_window_options({{"FILE", "", "A replay", true}, {"--race", "", "Play against it as a ghost"}}), watch};
}

}  // namespace clew::cli
