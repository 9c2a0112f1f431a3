// Files that come to the player's notice: dropped on the window, or found damaged.
#include "arcade/screens/screens.hpp"
#include "arcade/workshop/maze_editor.hpp"
#include "catalog/game_list.hpp"
#include "maze_files/maze_file.hpp"
#include "store/backup.hpp"

namespace clew::arcade {

void open_file(Arcade& arcade, const platform::FileDropped& file) {
  try {
    in_file(file.name, [&] {
      require(file.problem.empty(), file.problem);
      if (store::is_backup(file.bytes)) return open_import(arcade, store::read_backup(file.bytes));
      if (maze_files::is_maze_file_name(file.name) && !file.bytes.starts_with("clew replay ")) {
        maze::Layout layout = maze_files::parse_maze(file.bytes, file.name, {.largest = largest_playable_maze()});
        arcade.go_home();
        return open_workshop(arcade, std::move(layout));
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
                              {{"file", notice.file}, {"cause", notice.cause}, {"aside", notice.aside}}));
}

}  // namespace clew::arcade
