// Files that come to the player's notice: dropped on the window, or found damaged.
#include "arcade/screens/screens.hpp"
#include "arcade/workshop/opening.hpp"
#include "catalog/game_list.hpp"
#include "content/translation.hpp"
#include "core/text.hpp"
#include "store/backup.hpp"

namespace clew::arcade {

void open_file(Arcade& arcade, const platform::FileDropped& file) {
  try {
    in_file(file.name, [&] {
      require(file.problem.empty(), file.problem);
      if (store::is_backup(file.bytes)) return open_import(arcade, store::read_backup(file.bytes));
      if (catalog::is_trial_file(file.bytes) || lower_case(file.name).ends_with(catalog::trial_ending))
        return start_run(arcade, session::trial_plan(catalog::read_trial(file.bytes)));
      if (!file.bytes.starts_with("clew ") && !lower_case(file.name).ends_with(".clew")) {
        return read_maze(arcade, file.bytes, file.name,
                         [&arcade](maze_files::Reading reading) { open_workshop(arcade, std::move(reading)); });
      }
      sim::Replay replay = catalog::read_playable_replay(file.bytes);
      arcade.go_home();
      open_replay(arcade, std::move(replay));
    });
  } catch (const Error& error) {
    arcade.complain(error.what());
  }
}

void report(Arcade& arcade, const store::Notice& notice) {
  arcade.complain(arcade.text("notice." + std::string(name_of(notice.trouble)),
                              {{"file", notice.file},
                               {"cause", content::translated_message(arcade.text, notice.cause)},
                               {"aside", notice.aside}}));
}

}  // namespace clew::arcade
