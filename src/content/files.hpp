// Reading the files that a player names.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace clew::content {

constexpr size_t megabyte = size_t{1} << 20;
constexpr size_t largest_file = 16 * megabyte;

/// Throws an Error that names the file if it is missing, unreadable, or over `most_bytes`.
std::string read_file(const std::string& path, size_t most_bytes = largest_file);

}  // namespace clew::content
