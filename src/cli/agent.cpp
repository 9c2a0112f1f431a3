// `clew agent`: lets a program play over standard input and output.
#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cmath>
#include <csignal>
#include <cstdio>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/setup_options.hpp"
#include "cli/signals.hpp"
#include "core/codec.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "platform/desktop/write_file.hpp"
#include "sim/reports.hpp"
#include "sim/run.hpp"

namespace clew::cli {
namespace {

constexpr size_t longest_line = 65536;

/// One line of the agent's.
struct AgentLine {
  std::vector<sim::Button> buttons;
  Angle look_x;
  Angle look_y;
  RangedFixed<-1_fx, 1_fx> stick_x{0_fx}, stick_y{0_fx};
  Ranged<1, sim::longest_run> ticks;
  std::optional<Ranged<0, INT16_MAX>> choice;
  CLEW_FIELDS(buttons, look_x, look_y, stick_x, stick_y, ticks, choice)
};

volatile std::sig_atomic_t told_to_stop = 0;

/// A signal to stop ends the input, so that the run is finished and recorded as at any other end of it.
void stop_on_signals() {
  static const int nothing = ::open("/dev/null", O_RDONLY | O_CLOEXEC);
  const auto stop = [](int /*signal*/) {
    told_to_stop = 1;
    ::dup2(nothing, STDIN_FILENO);
  };
  for (const int signal : {SIGHUP, SIGINT, SIGTERM}) catch_signal(signal, stop);
  std::signal(SIGPIPE, SIG_IGN);
}

/// Keeps one byte more than the limit, so that an overlong line is known without being held.
std::optional<std::string> read_line() {
  std::string line;
  for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
    if (byte == EOF) return line.empty() ? std::nullopt : std::optional(line);
    if (line.size() <= longest_line) line += static_cast<char>(byte);
  }
  return line;
}

AgentLine parse_line(const std::string& line, const sim::Game& game) {
  require(line.size() <= longest_line, "the line is longer than the limit of 64 KB");
  require(!trimmed(line).empty(), "the line is blank; {} lets one tick pass");
  auto order = decoded<AgentLine>(parse_json(line));
  if (order.choice) {
    const Value state = game.report();
    const Value* choices = state.find("choices");
    require(choices != nullptr, "choice: this game is played by buttons, not by choices");
    if (*order.choice >= std::ssize(choices->as_list())) {
      throw Error(fmt::format("choice: there are {} choices, counted from 0", choices->as_list().size()));
    }
  }
  return order;
}

void obey(const AgentLine& order, sim::Run& run) {
  sim::Input held = sim::Input::steering({order.stick_x, order.stick_y});
  for (const sim::Button button : order.buttons) held.buttons.set(button);
  sim::Input first = held;
  first.look_x = order.look_x.shortest();
  first.look_y = std::clamp(order.look_y, Angle::degrees(-180), Angle::degrees(180));
  if (order.choice) first.choice = *order.choice;
  for (Ticks tick = 0; tick < order.ticks && !run.game().over() && told_to_stop == 0; ++tick) {
    run.step(tick == 0 ? first : held);
    for (const sim::Event& event : run.game().events()) print_json(event_line(run.setup(), run.game().tick(), event));
  }
}

void converse(sim::Run& run) {
  print_json(state_line(run.game()));
  while (!run.game().over()) {
    flush_output();
    const std::optional<std::string> line = read_line();
    if (!line || told_to_stop != 0) return;
    try {
      obey(parse_line(*line, run.game()), run);
      print_json(state_line(run.game()));
    } catch (const Error& error) {
      print_json(Value::map({{"type", "error"}, {"message", error.what()}}));
    }
  }
}

int run_agent(const Arguments& arguments) {
  const sim::GameDefinition& game = chosen_game(arguments.text("GAME"));
  sim::Run run(game.rules, chosen_setup(game, arguments));
  const std::string recording = chosen_recording(arguments);
  const auto finish = [&] {
    run.quit();
    if (!recording.empty()) platform::write_file(recording, sim::write_replay(run.replay()));
  };
  stop_on_signals();
  try {
    converse(run);
  } catch (const OutputFailed&) {
    finish();
    throw;
  }
  finish();
  if (run.is_at_limit()) complain("the run was ended at the limit of 12 hours");
  print_json(result_line(run.setup(), run.game().result()));
  return exit_done;
}

}  // namespace

Command agent_command() {
  return {"agent", "Let a program play over standard input and output",
          R"(echo '{"buttons":["up"],"ticks":30}' | clew agent knight --seed 7)",
          with_setup_options(game_option(), {record_option()}), run_agent};
}

}  // namespace clew::cli
