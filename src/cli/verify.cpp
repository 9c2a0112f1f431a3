// `clew verify`: plays replays again.
#include <fmt/core.h>

#include "catalog/judge.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/setup_options.hpp"
#include "core/hash.hpp"

namespace clew::cli {
namespace {

bool verify(const std::string& path, bool json) {
  const sim::Replay replay = load_replay(path);
  const sim::Setup& setup = replay.setup;
  const catalog::Verdict verdict = catalog::judge(replay);
  const sim::Result& result = verdict.result;
  if (json) print_json(verdict_line(setup, verdict).set("file", path));
  if (verdict.difference) {
    complain(fmt::format("{}: the run differs from its record at tick {}", path, *verdict.difference));
    return false;
  }
  if (!json) {
    print_line(fmt::format("{}: ok: {}, seed {}, {} with {} after {} ticks, hash {} ({}, revision {})", path,
                           setup.game, setup.seed, name_of(result.outcome), result.tally.score, result.ticks,
                           hash_text(result.hash), board_text(verdict.board), setup.revision));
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
