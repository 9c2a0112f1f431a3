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
#include "platform/desktop/system.hpp"
#include "platform/desktop/write_file.hpp"
#include "sim/reports.hpp"
#include "sim/run.hpp"

namespace clew::cli {
namespace {

constexpr size_t longest_line = 65536;

/// What one seat does. Its buttons and stick are held, and the rest is for the first tick alone.
struct SeatOrder {
  std::vector<sim::Button> buttons;
  Angle look_x;
  Angle look_y;
  RangedFixed<-1_fx, 1_fx> stick_x{0_fx}, stick_y{0_fx};
  std::optional<Ranged<0, INT16_MAX>> choice;
  CLEW_FIELDS(buttons, look_x, look_y, stick_x, stick_y, choice)
};

/// One line of the agent's. With one seat, that seat's fields stand beside `ticks`.
struct AgentLine {
  std::vector<SeatOrder> seats;
  Ranged<1, sim::longest_run> ticks;
  CLEW_FIELDS(seats, ticks)
};

struct OneSeatLine : SeatOrder {
  Ranged<1, sim::longest_run> ticks;
  CLEW_FIELDS(buttons, look_x, look_y, stick_x, stick_y, ticks, choice)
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

void require_on_offer(int32_t choice, const sim::Game& game) {
  const Value state = game.report();
  const Value* choices = state.find("choices");
  require(choices != nullptr, "choice: this game is played by buttons, not by choices");
  if (choice >= std::ssize(choices->as_list()))
    throw Error(fmt::format("choice: there are {} choices, counted from 0", choices->as_list().size()));
}

AgentLine parse_line(const std::string& line, const sim::Game& game) {
  require(line.size() <= longest_line, "the line is longer than the limit of 64 KB");
  require(!trimmed(line).empty(), "the line is blank; {} lets one tick pass");
  AgentLine order;
  if (game.seating() == sim::Seating::alone) {
    const auto one = decoded<OneSeatLine>(parse_json(line));
    order = {{one}, one.ticks};
  } else {
    order = decoded<AgentLine>(parse_json(line));
    require(order.seats.size() <= sim::both_seats.size(), "seats: this game has two");
  }
  order.seats.resize(sim::both_seats.size());
  for (const sim::Seat seat : sim::both_seats) {
    if (const auto& choice = order.seats[seat].choice)
      require_on_offer(*choice, game.racer(seat) != nullptr ? *game.racer(seat) : game);
  }
  return order;
}

sim::Input input_for(const SeatOrder& order, Ticks tick) {
  sim::Input input = sim::Input::steering({order.stick_x, order.stick_y});
  for (const sim::Button button : order.buttons) input.buttons.set(button);
  if (tick > 0) return input;
  input.look_x = order.look_x.shortest();
  input.look_y = std::clamp(order.look_y, Angle::degrees(-180), Angle::degrees(180));
  if (order.choice) input.choice = *order.choice;
  return input;
}

void obey(const AgentLine& order, sim::Run& run) {
  for (Ticks tick = 0; tick < order.ticks && !run.game().over() && !platform::is_told_to_stop(); ++tick) {
    run.step({input_for(order.seats[0], tick), input_for(order.seats[1], tick)});
    for (const sim::Event& event : run.game().events()) print_json(event_line(run.setup(), run.game().tick(), event));
  }
}

void converse(sim::Run& run) {
  print_json(state_line(run.game()));
  while (!run.game().over()) {
    flush_output();
    const std::optional<std::string> line = read_line();
    if (!line || platform::is_told_to_stop()) return;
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
  // The run is then finished and recorded as at any other end of the input.
  platform::end_input_when_told_to_stop();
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
