// Writes a file so that it is either whole or untouched.
#pragma once

#include <string>
#include <string_view>

namespace clew::platform {

/// Ends the name of a file that is still being written.
constexpr std::string_view unfinished_ending = ".part";

/// Writes to a temporary name, flushes, and renames. A file that is replaced keeps its mode, and a read-only one
/// is refused. Throws an Error that names the file and the cause.
void write_file(const std::string& path, std::string_view bytes);

/// Throws the Error that write_file would for a read-only file or a missing folder, before long work is spent on the
/// bytes.
void expect_writable(const std::string& path);

}  // namespace clew::platform
