// `clew verify`: plays replays again.
#include "sim/verify.hpp"

#include <fmt/core.h>

#include "catalog/game_list.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/setup_options.hpp"
#include "sim/reports.hpp"

namespace clew::cli {
namespace {

bool verify(const std::string& path, bool json) {
  const sim::Replay replay = load_replay(path);
  const sim::Setup& setup = replay.setup;
  const sim::Result& result = replay.result;
  if (const std::optional<Ticks> tick = first_difference(catalog::game_named(setup.game).rules, replay)) {
    if (json) print_json(Value::map({{"type", "mismatch"}, {"file", path}, {"tick", *tick}}));
    complain(fmt::format("{}: the run differs from its record at tick {}", path, *tick));
    return false;
  }
  if (json) {
    print_json(result_line(setup, result).set("file", path));
  } else {
    print_line(fmt::format("{}: ok: {}, seed {}, {} with {} after {} ticks, hash {}", path, setup.game, setup.seed,
                           name_of(result.outcome), result.tally.score, result.ticks, hash_text(result.hash)));
  }
  return true;
}

int run_verify(const Arguments& arguments) {
  return for_each_file(arguments, [&](const std::string& path) { return verify(path, arguments.has("--json")); });
}

}  // namespace

Command verify_command() {
  return {"verify",
          "Play replays again, and check that they end as they say",
          "clew verify best.clew",
          {{"FILE", "", "Replay files", true, true}, json_option()},
          run_verify};
}

}  // namespace clew::cli
