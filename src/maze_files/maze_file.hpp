// Reads a maze by what its file holds, and writes one in the format that a file's name says.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "maze/walls.hpp"
#include "maze_files/inference.hpp"

namespace clew::maze_files {

/// Whether a file of that name can show a solution and a heat map.
bool is_picture_name(std::string_view file_name);

/// Throws a UsageError unless format_maze knows the name's ending.
void check_writable_name(std::string_view file_name);

/// Both throw an Error that names the file, the line and the cause. Exits come row by row.
Reading read_maze_file(const std::string& path, const ReadOptions& options = {});
Reading parse_maze(std::string_view bytes, std::string_view file_name, const ReadOptions& options = {});

/// The bytes of a file of that name. Throws a UsageError for an ending that is no maze format's.
std::string format_maze(const maze::Layout& layout, std::string_view file_name, const WriteOptions& options = {});

/// A second file that belongs in the same folder.
struct Companion {
  std::string name;
  std::string bytes;
};

/// Tiled's JSON cannot hold its tile's picture.
std::optional<Companion> companion_of(std::string_view file_name);

}  // namespace clew::maze_files
