#include <fmt/core.h>

#include "catalog/game_list.hpp"
#include "cli/commands.hpp"
#include "cli/home.hpp"
#include "cli/output.hpp"
#include "cli/remote.hpp"
#include "cli/setup_options.hpp"
#include "content/phrases.hpp"
#include "core/codec.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "sim/reports.hpp"
#include "store/calendar.hpp"
#include "store/standings.hpp"

namespace clew::cli {
namespace {

Value score_line(const store::Record& record, size_t rank, const std::string& file) {
  Value line = sim::result_line({.game = record.game, .seed = record.seed}, record.result);
  return line.merge(Value::map({{"type", "score"},
                                {"rank", rank},
                                {"name", record.notes.name},
                                {"mode", record.mode},
                                {"custom", record.custom},
                                {"revision", record.revision},
                                {"twists", encode(record.twists)},
                                {"knot", record.knot},
                                {"raced", record.notes.raced},
                                {"daily", record.notes.daily.empty() ? Value() : record.notes.daily},
                                {"date", store::date_of(record.notes.played)},
                                {"file", file}}));
}

std::string score_text(const sim::GameDefinition& game, const store::Record& record, size_t rank) {
  std::vector<std::string> marks{
      store::medal_of(record.result.tally),
      record.notes.daily.empty() ? "" : "daily",
      record.notes.raced ? "raced" : "",
      joined(record.twists),
      record.revision == game.rules.latest() ? "" : fmt::format("revision {}", record.revision),
      record.notes.name.empty() ? "" : in_quotes(record.notes.name)};
  std::erase(marks, "");
  return fmt::format("{:>4} {:>9}  {:<4} {:>8}  {}  seed {:<10} {}", rank, record.result.tally.score,
                     name_of(record.result.outcome), content::clock_text(record.result.ticks / ticks_per_second),
                     store::date_of(record.notes.played), record.seed, joined(marks));
}

/// Of each board, unless more are asked for.
constexpr int32_t usual_server_rows = 1000;

void print_server_board(Remote& remote, const net::BoardName& board, const Arguments& arguments) {
  const bool json = arguments.has("--json");
  const int32_t most = arguments.whole("--rows", 1, net::last_listed_row, usual_server_rows);
  const std::string name = board_text({board.game, board.mode, false, board.assisted, board.knot, board.trial});
  if (!json) print_line(fmt::format("{} ({}{})", board.game, name, board.day.empty() ? "" : ", " + board.day));
  int32_t rank = 0;
  for (bool more = true; more && rank < most;) {
    const auto page =
        remote.expect<net::Page>([&](auto then) { remote.client.ask_page(board, rank, std::move(then)); });
    more = page.more && !page.rows.empty();
    for (const store::Record& record : page.rows) {
      if (++rank > most) break;
      const std::string file = remote.address.url() + "runs/" + record.id + ".clew";
      print_line(json ? to_json(score_line(record, rank, file).set("run", record.id))
                      : score_text(catalog::game_named(record.game), record, rank) + "  run " +
                            typeable(record.id, net::longest_name));
    }
  }
}

int print_server_scores(const Arguments& arguments, const sim::GameDefinition* only,
                        std::span<const catalog::Board> of_trial) {
  Remote remote(arguments, std::nullopt);
  bool any = false;
  for (const sim::GameDefinition* game : catalog::games()) {
    if (only != nullptr && game != only) continue;
    std::vector<net::BoardName> boards;
    if (of_trial.empty()) {
      const std::string id(game->rules.id);
      boards = remote.expect<net::Boards>([&](auto then) { remote.client.ask_boards(id, std::move(then)); }).boards;
      std::erase_if(boards, [&](const net::BoardName& it) { return it.day.empty() == arguments.has("--daily"); });
    } else {
      boards.push_back(net::BoardName::of(of_trial.front()));
    }
    for (const net::BoardName& board : boards) print_server_board(remote, board, arguments);
    any |= !boards.empty();
  }
  if (!any && !arguments.has("--json")) print_line("No runs yet.");
  return exit_done;
}

int run_scores(const Arguments& arguments) {
  const sim::GameDefinition* only = arguments.has("GAME") ? &chosen_game(arguments.text("GAME")) : nullptr;
  std::vector<catalog::Board> of_trial;
  if (arguments.has("--trial")) {
    if (only == nullptr) throw UsageError("--trial needs its GAME");
    of_trial.push_back(catalog::Board::of(chosen_trial(*only, arguments)));
  }
  if (arguments.has("--server")) return print_server_scores(arguments, only, of_trial);
  if (arguments.has("--daily") || arguments.has("--rows")) throw UsageError("--daily and --rows are for a --server");
  const bool json = arguments.has("--json");
  Home home;
  store::Runs runs(home.files);
  while (runs.audit(SIZE_MAX)) {
  }
  // The index is only a short cut.
  const bool whole = home.settle(store::Trouble::unwritable);

  bool any = false;
  for (const sim::GameDefinition* game : catalog::games()) {
    if (only != nullptr && game != only) continue;
    for (const catalog::Board& board : of_trial.empty() ? store::boards_with_runs(runs.records(), *game) : of_trial) {
      any = true;
      if (!json) print_line(fmt::format("{} ({})", board.game, board_text(board)));
      size_t rank = 0;
      for (const store::Record* record : store::scoreboard(runs.records(), board)) {
        const std::string file = home.storage.where(store::key_in("runs", record->id));
        ++rank;
        print_line(json ? to_json(score_line(*record, rank, file)) : score_text(*game, *record, rank));
      }
    }
  }
  if (whole && !any && !json) print_line("No runs yet.");
  return whole ? exit_done : exit_failed;
}

}  // namespace

Command scores_command() {
  return {"scores",
          "Print the scoreboards",
          "clew scores knight --json",
          {{"GAME", "", "One of: " + catalog::game_ids() + "; all if left out"},
           trial_option(),
           server_option(),
           {"--daily", "", "That server's boards of the last days' daily runs"},
           {"--rows", "N", "How many of each of its boards; 1000 if left out"},
           json_option()},
          run_scores};
}

}  // namespace clew::cli
