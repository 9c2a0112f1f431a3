#include "maze_files/maze_file.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "maze_files/moving_ai.hpp"
#include "maze_files/text_maze.hpp"

namespace clew::maze_files {

bool is_maze_file_name(std::string_view file_name) {
  return lower_case(file_name).ends_with(".txt") || lower_case(file_name).ends_with(".maze");
}

maze::Layout read_maze_file(const std::string& path, const ReadOptions& options) {
  return parse_maze(content::read_file(path, largest_maze_file), path, options);
}

maze::Layout parse_maze(std::string_view bytes, std::string_view file_name, const ReadOptions& options) {
  return in_file(file_name, [&] {
    return file_name.ends_with(".map") ? parse_moving_ai(bytes, options) : parse_text_maze(bytes, options);
  });
}

std::string format_maze(const maze::Layout& layout, std::string_view /*file_name*/, const WriteOptions& options) {
  return format_text_maze(layout, options);
}

}  // namespace clew::maze_files
