// Brings a maze from a file or the clipboard into the workshop, asking first where it can be read in several ways.
#pragma once

#include "arcade/shell/arcade.hpp"
#include "maze_files/inference.hpp"

namespace clew::arcade {

/// Leaves any run.
void open_workshop(Arcade& arcade, maze_files::Reading brought);
/// It must have a maze.
void open_trial_in_workshop(Arcade& arcade, catalog::TrialFile trial);

/// Hands the maze to `take`, now or once the player has answered. Says why, where it cannot be read.
void read_maze(Arcade& arcade, std::string bytes, const std::string& name,
               const std::function<void(maze_files::Reading)>& take);

}  // namespace clew::arcade
