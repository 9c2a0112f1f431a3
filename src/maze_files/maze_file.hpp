// Reads and writes a maze in whichever format its file's name says.
#pragma once

#include <string>
#include <string_view>

#include "maze/walls.hpp"
#include "maze_files/options.hpp"

namespace clew::maze_files {

/// Whether the name ends, in any letter case, like a format that can be read.
bool is_maze_file_name(std::string_view file_name);

/// Whether a file of that name can show a solution and a heat map.
bool is_picture_name(std::string_view file_name);

/// Throws a UsageError unless format_maze knows the name's ending.
void check_writable_name(std::string_view file_name);

/// A name with no known ending, such as a pipe's, is read by what the file holds.
/// Both throw an Error that names the file, the line and the cause. Exits come row by row.
maze::Layout read_maze_file(const std::string& path, const ReadOptions& options = {});
maze::Layout parse_maze(std::string_view bytes, std::string_view file_name, const ReadOptions& options = {});

/// The bytes of a file of that name. Throws a UsageError for an ending that is no maze format's.
std::string format_maze(const maze::Layout& layout, std::string_view file_name, const WriteOptions& options = {});

}  // namespace clew::maze_files
