// The commands of `clew`, one to a file.
#pragma once

#include "cli/command.hpp"

namespace clew::cli {

Command agent_command();
Command bench_command();
Command bot_command();
Command check_command();
Command data_command();
Command edit_command();
Command games_command();
Command level_command();
Command listen_command();
Command manual_command(Command (*root)());
Command maze_command();
Command maze_solve_command();
Command model_command();
Command phrases_command();
Command play_command();
Command scores_command();
Command serve_command();
Command shot_command();
Command submit_command();
Command trial_command();
Command verify_command();
Command watch_command();

/// Each system has its own.
int run_serve(const Arguments& arguments);

/// What `clew` does with no command.
int open_arcade(const Arguments& arguments);
std::vector<Option> window_options();

}  // namespace clew::cli
