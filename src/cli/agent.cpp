// `clew agent`: lets a program play over standard input and output.
#include <fmt/core.h>

#include <cmath>
#include <cstdio>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/setup_options.hpp"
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
struct Order {
  std::vector<sim::Button> buttons;
  Angle look_x;
  Angle look_y;
  Ranged<1, sim::longest_run> ticks;
  std::optional<Ranged<0, INT16_MAX>> choice;
  CLEW_FIELDS(buttons, look_x, look_y, ticks, choice)
};

/// Keeps one byte more than the limit, so that an overlong line is known without being held.
std::optional<std::string> read_line() {
  std::string line;
  for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
    if (byte == EOF) return line.empty() ? std::nullopt : std::optional(line);
    if (line.size() <= longest_line) line += static_cast<char>(byte);
  }
  return line;
}

Order parse_order(const std::string& line, const sim::Game& game) {
  require(line.size() <= longest_line, "the line is longer than the limit of 64 KB");
  auto order = decoded<Order>(parse_json(line));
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

void obey(const Order& order, sim::Run& run) {
  sim::Input held;
  for (const sim::Button button : order.buttons) held.buttons.set(button);
  sim::Input first = held;
  first.look_x = order.look_x.shortest();
  first.look_y = std::clamp(order.look_y, Angle::degrees(-180), Angle::degrees(180));
  if (order.choice) first.choice = *order.choice;
  for (Ticks tick = 0; tick < order.ticks && !run.game().over(); ++tick) {
    run.step(tick == 0 ? first : held);
    for (const sim::Event& event : run.game().events()) print_json(event_line(run.setup(), run.game().tick(), event));
  }
}

int run_agent(const Arguments& arguments) {
  const sim::GameDefinition& game = chosen_game(arguments.text("GAME"));
  sim::Run run(game.rules, chosen_setup(game, arguments));
  const std::string recording = chosen_recording(arguments);
  print_json(state_line(run.game()));
  while (!run.game().over()) {
    flush_output();
    const std::optional<std::string> line = read_line();
    if (!line) break;
    if (trimmed(*line).empty()) continue;
    try {
      obey(parse_order(*line, run.game()), run);
      print_json(state_line(run.game()));
    } catch (const Error& error) {
      print_json(Value::map({{"type", "error"}, {"message", error.what()}}));
    }
  }
  run.quit();
  if (!recording.empty()) platform::write_file(recording, sim::write_replay(run.replay()));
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
