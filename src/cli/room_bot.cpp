// `clew bot --room`: a bot plays in a server's room, at the speed of the clock.
#include "net/room_bot.hpp"

#include <fmt/core.h>

#include "bots/limits.hpp"
#include "cli/output.hpp"
#include "cli/remote.hpp"
#include "cli/setup_options.hpp"
#include "cli/summary.hpp"
#include "platform/desktop/write_file.hpp"
#include "sim/reports.hpp"

namespace clew::cli {
namespace {

void report_match(const net::Match& match, const Arguments& arguments) {
  const int32_t seat = match.state().yours.value_or(0);
  const sim::Run& run = match.run(seat);
  if (arguments.has("--json")) {
    Value seats = Value::list();
    for (int32_t each = 0; each < match.seat_count(); ++each)
      seats.push(sim::seat_line(match.state().seats[each].name, match.run(each).game().result()));
    print_json(sim::result_line(run.setup(), run.game().result()).set("seat", seat).set("seats", seats));
  } else {
    print_line(summarise(std::array{run.game().result()}));
  }
  flush_output();
  if (arguments.has("--record")) platform::write_file(arguments.text("--record"), sim::write_replay(run.replay()));
}

}  // namespace

int play_in_room(const Arguments& arguments) {
  const net::Join join = chosen_room(arguments);
  const std::string skill =
      arguments.choice("--skill", {names_of<bots::Skill>.begin(), names_of<bots::Skill>.end()}, "regular");
  const int32_t matches = arguments.whole("--runs", 1, 1'000'000, 1);
  const Ticks most_ticks = arguments.whole("--max-ticks", 0, sim::longest_run, net::longest_match);
  const int32_t players = arguments.whole("--players", 1, net::most_players, 2);
  chosen_recording(arguments);
  Remote remote(arguments, arguments.text("--name"));
  remote.client.join(join);
  net::RoomBot bot(remote.client, skill, players);
  for (int32_t played = 0; played < matches;) {
    const std::shared_ptr<net::Match> ended = bot.update(remote.pass());
    const std::vector<net::Refusal> refusals = remote.client.take_refusals();
    if (!remote.client.wants_room())
      throw Error(refusals.empty() ? remote.client.problem() : refusals.back().reason, 0, remote.address.url());
    if (const auto& match = remote.client.match(); match && match->shown().tick() >= most_ticks) match->give_up();
    if (!ended) continue;
    require(!ended->is_out_of_step(), "another player's game went differently from the same inputs");
    report_match(*ended, arguments);
    played += ended->state().yours ? 1 : 0;
  }
  remote.client.leave();
  return exit_done;
}

}  // namespace clew::cli
