// `clew bot`: lets a bot play many seeds.
#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/in_order.hpp"
#include "cli/output.hpp"
#include "cli/remote.hpp"
#include "cli/setup_options.hpp"
#include "cli/summary.hpp"
#include "core/codec.hpp"
#include "core/json.hpp"
#include "platform/desktop/write_file.hpp"
#include "sim/reports.hpp"
#include "sim/run.hpp"
#include "store/record.hpp"

namespace clew::cli {
namespace {

struct Played {
  sim::Result result;
  std::string lines;
};

int run_bot(const Arguments& arguments) {
  if (arguments.has("--server") || arguments.has("--room")) return play_in_room(arguments);
  if (arguments.has("--name") || arguments.has("--players")) throw UsageError("--name and --players are for a --room");
  const sim::GameDefinition& game = chosen_game(arguments.text("GAME"));
  const int32_t runs = arguments.whole("--runs", 1, 1'000'000, 1);
  const Ticks most_ticks = arguments.whole("--max-ticks", 0, sim::longest_run, sim::longest_bot_run);
  const bool events = arguments.has("--events");
  const bool json = arguments.has("--json");
  if (runs > 1 && arguments.has("--record")) throw UsageError("--record holds one run; leave out --runs");
  const sim::Setup first = chosen_setup(game, arguments);
  const sim::Skills skills = chosen_skills(first, arguments, "regular");
  const std::string skill = skills[0] == skills[1] ? skills[0] : skills[0] + "," + skills[1];
  const std::string recording = chosen_recording(arguments);

  const auto play = [&](int32_t index) {
    sim::Setup setup = first;
    const Seed seed = first.seed + static_cast<Seed>(index);
    // A trial's seed is part of it, so there only the bot differs from run to run.
    if (!setup.trial) setup.seed = seed;
    sim::BotSeats bots(game, setup, skills, seed);
    sim::Run run(game.rules, setup);
    Played played;
    while (!run.game().over()) {
      run.step(bots.decide_until(run.game(), most_ticks));
      if (!events) continue;
      for (const sim::Event& event : run.game().events()) {
        played.lines += to_json(sim::event_line(setup, run.game().tick(), event)) + '\n';
      }
    }
    played.result = run.game().result();
    if (json) played.lines += to_json(sim::result_line(setup, played.result)) + '\n';
    if (!recording.empty()) {
      sim::Replay replay = run.replay();
      replay.notes.set("bot", skill);
      if (game.rules.seats(setup.mode) > 1)
        replay.notes.set("seats", encode(std::vector<store::Seated>{{.bot = skills[0]}, {.bot = skills[1]}}));
      platform::write_file(recording, sim::write_replay(replay));
    }
    return played;
  };

  std::vector<sim::Result> results;
  work_in_order(runs, play, [&](Played& played) {
    print(played.lines);
    results.push_back(std::move(played.result));
    show_progress("run", std::ssize(results), runs);
  });
  if (!json) {
    print_line(fmt::format("{} ({}), {} bot, {} from seed {}", first.game, first.mode, skill,
                           runs == 1 ? "1 run" : fmt::format("{} runs", runs), first.seed));
    print_line(summarise(results));
  }
  return exit_done;
}

}  // namespace

Command bot_command() {
  return {"bot", "Let a bot play, without a window", "clew bot knight --skill expert --runs 300",
          with_setup_options(game_or_room_option(),
                             {skill_option(),
                              {"--runs", "K", "Play K seeds in a row, on all cores"},
                              {"--max-ticks", "T", "Quit a run after T ticks; an hour if left out"},
                              record_option(),
                              {"--events", "", "Print every event as JSON"},
                              server_option(),
                              room_option(),
                              name_option(),
                              {"--players", "N", "As a room's host, start once N are there; 2 if left out"},
                              json_option()}),
          run_bot};
}

}  // namespace clew::cli
