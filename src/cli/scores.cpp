#include <fmt/core.h>

#include "catalog/game_list.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/setup_options.hpp"
#include "content/phrases.hpp"
#include "core/text.hpp"
#include "platform/desktop/file_storage.hpp"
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
                                {"raced", record.notes.raced},
                                {"daily", record.notes.daily.empty() ? Value() : record.notes.daily},
                                {"date", store::date_of(record.notes.played)},
                                {"file", file}}));
}

std::string score_text(const store::Record& record, size_t rank) {
  std::vector<std::string> marks{store::medal_of(record.result.tally), record.notes.daily.empty() ? "" : "daily",
                                 record.notes.raced ? "raced" : "",
                                 record.notes.name.empty() ? "" : in_quotes(record.notes.name)};
  std::erase(marks, "");
  return fmt::format("{:>4} {:>9}  {:<4} {:>8}  {}  seed {:<10} {}", rank, record.result.tally.score,
                     name_of(record.result.outcome), content::clock_text(record.result.ticks / ticks_per_second),
                     store::date_of(record.notes.played), record.seed, joined(marks));
}

int run_scores(const Arguments& arguments) {
  const sim::GameDefinition* only = arguments.has("GAME") ? &chosen_game(arguments.text("GAME")) : nullptr;
  const bool json = arguments.has("--json");
  platform::FileStorage storage(platform::home_folder());
  store::Files files(storage);
  store::Runs runs(files);
  while (runs.audit(SIZE_MAX)) {
  }
  storage.flush();
  for (const store::Notice& notice : files.take_notices()) {
    if (notice.trouble == store::Trouble::unwritable) continue;
    complain(notice.file + ": " + notice.cause + (notice.aside.empty() ? "" : "; it is now " + notice.aside));
  }

  bool any = false;
  for (const sim::GameDefinition* game : catalog::games()) {
    if (only != nullptr && game != only) continue;
    for (const bool custom : {false, true}) {
      for (const std::string_view mode : game->rules.modes) {
        const auto rows = store::scoreboard(runs.records(), {std::string(game->rules.id), std::string(mode), custom});
        if (!rows.empty() && !json)
          print_line(fmt::format("{} ({}{})", game->rules.id, mode, custom ? ", custom" : ""));
        for (size_t rank = 1; rank <= rows.size(); ++rank) {
          const store::Record& record = *rows[rank - 1];
          any = true;
          if (json) {
            print_json(score_line(record, rank, storage.where(store::key_in("runs", record.id))));
          } else {
            print_line(score_text(record, rank));
          }
        }
      }
    }
  }
  if (!any && !json) print_line("No runs yet.");
  return exit_done;
}

}  // namespace

Command scores_command() {
  return {"scores",
          "Print the scoreboards",
          "clew scores knight --json",
          {{"GAME", "", "One of: " + catalog::game_ids() + "; all if left out"}, json_option()},
          run_scores};
}

}  // namespace clew::cli
