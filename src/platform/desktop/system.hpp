// What the desktop program does one way on Linux and another on Windows. This, write_file.hpp and web_socket.hpp are
// each written twice, in posix/ and in windows/.
#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "platform/storage.hpp"

namespace clew::platform {

/// Comes before any use of the standard streams, which then carry UTF-8 to a terminal and plain bytes elsewhere.
void open_standard_streams();
bool is_terminal(std::FILE* stream);
/// Whether standard input is redirected from this file.
bool is_standard_input(const std::string& path);
/// Keeps libraries' own complaints off standard error, where Clew has one clear line to say instead.
void quietly(const std::function<void()>& work);
/// Shows the text in a box of its own, if the program has no standard error to complain on.
void alert_if_unheard(const std::string& text);

/// From now on Ctrl+C and its like end standard input, and not the program. Nor does a closed pipe end it.
void end_input_when_told_to_stop();
bool is_told_to_stop();
/// From now on, closing the terminal asks the window to close.
void close_window_with_terminal();

/// The system's usual folder for this user's data from Clew.
std::filesystem::path usual_home_folder();
/// Null if another holds it, unless this waits. The system lets go of it when the process ends, however it ends.
/// Where no lock file can be made nothing can be written either, so the lock is given and guards nothing.
std::unique_ptr<Storage::Lock> lock_file(const std::filesystem::path& path, bool wait);

/// Comes before any thread or GL context is made.
void set_up_software_renderer();
/// Whether the system's drivers are worth asking for OpenGL ES.
bool offers_gl_es();
/// Makes the functions of SDL's current context callable.
bool load_gl();
/// Whether tapping or holding Shift may bring up the system's offer of Sticky Keys or Filter Keys.
void allow_shift_shortcuts(bool allowed);

double resident_megabytes();

}  // namespace clew::platform
