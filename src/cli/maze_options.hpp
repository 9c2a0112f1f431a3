// The options for reading and writing a maze, shared by the commands that do either.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "maze_files/inference.hpp"

namespace clew::cli {

/// Both add to `options`.
std::vector<Option> with_reading_options(std::vector<Option> options);
std::vector<Option> with_writing_options(std::vector<Option> options);

/// Both say on standard error what was inferred.
maze_files::Reading chosen_reading(const Arguments& arguments, const std::string& path, int32_t largest);
maze::Layout read_chosen_maze(const Arguments& arguments, const std::string& path,
                              int32_t largest = maze_files::largest_side);

/// Checks, before any long work, that `path` can be written as asked. An empty path is standard output, as text.
maze_files::WriteOptions chosen_writing(const Arguments& arguments, const std::string& path);

/// Adds what --solution and --heat ask for.
void write_chosen_maze(const Arguments& arguments, const std::string& path, const maze::Layout& layout,
                       maze_files::WriteOptions options);

/// "3,4"
std::string place_text(maze::Tile tile);

/// The maze's figures on a line.
std::string describe_maze(const maze::Layout& layout);

}  // namespace clew::cli
