// The commands of `clew`, one to a file.
#pragma once

#include "cli/command.hpp"

namespace clew::cli {

Command agent_command();
Command bench_command();
Command bot_command();
Command check_command();
Command level_command();
Command listen_command();
Command maze_command();
Command maze_solve_command();
Command model_command();
Command shot_command();
Command verify_command();

}  // namespace clew::cli
