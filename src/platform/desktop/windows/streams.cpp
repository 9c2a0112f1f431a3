// The standard streams, and the console's events. Windows gives a windowed program no console of its own.
#include <SDL.h>
#include <fcntl.h>
#include <io.h>

#include <array>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <optional>

#include "platform/desktop/system.hpp"
#include "platform/desktop/windows/file_handle.hpp"

extern "C" {
/// Windows' shells leave *.clew to the program, and this has the C library expand it.
int _dowildcard = -1;
}

namespace clew::platform {
namespace {

std::atomic<bool> stop_was_asked = false;
bool is_heard = true;

HANDLE handle_of(std::FILE* stream) { return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))); }

bool is_open(std::FILE* stream) { return _fileno(stream) >= 0 && GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN; }

std::optional<std::array<DWORD, 3>> identity_of(HANDLE file) {
  BY_HANDLE_FILE_INFORMATION about{};
  if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &about)) return std::nullopt;
  return std::array{about.dwVolumeSerialNumber, about.nFileIndexHigh, about.nFileIndexLow};
}

/// The console is the shell's, so its code page is put back.
void write_utf8_to_console() {
  static const UINT before = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] {
    std::fflush(stdout);
    SetConsoleOutputCP(before);
  });
}

}  // namespace

void open_standard_streams() {
  struct Stream {
    std::FILE* file;
    const char* console;
    const char* mode;
    bool redirected = is_open(file);
  };
  const std::array<Stream, 3> streams{{{stdin, "CONIN$", "r"}, {stdout, "CONOUT$", "w+"}, {stderr, "CONOUT$", "w+"}}};
  const bool attached = AttachConsole(ATTACH_PARENT_PROCESS);
  for (const Stream& stream : streams) {
    if (!stream.redirected) std::freopen(attached ? stream.console : "NUL", stream.mode, stream.file);
    // Text mode is left only for typing, where Ctrl+Z ends the input.
    if (stream.file != stdin || !is_terminal(stdin)) _setmode(_fileno(stream.file), _O_BINARY);
  }
  // With no buffer, a console would be sent each letter a byte at a time.
  std::setvbuf(stdout, nullptr, _IOFBF, 1 << 16);
  std::setvbuf(stderr, nullptr, _IONBF, 0);
  if (is_terminal(stdout) || is_terminal(stderr)) write_utf8_to_console();
  is_heard = attached || streams.back().redirected;
}

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return is_open(stream) && GetConsoleMode(handle_of(stream), &mode);
}

bool is_standard_input(const std::string& path) {
  const auto input = identity_of(handle_of(stdin));
  if (!input) return false;
  const FileHandle file = open_file(path, 0, share_all, OPEN_EXISTING);
  return file && identity_of(file.get()) == input;
}

// No library here writes to standard error.
void quietly(const std::function<void()>& work) { work(); }

void alert_if_unheard(const std::string& text) {
  if (!is_heard) MessageBoxA(nullptr, text.c_str(), "Clew", MB_ICONERROR);
}

// A handler has a thread of its own. It never returns, since after a console is closed that would end the program.
void end_input_when_told_to_stop() {
  static HANDLE input = handle_of(stdin);
  SetConsoleCtrlHandler(
      [](DWORD /*event*/) -> BOOL {
        constexpr DWORD pause_milliseconds = 20;
        for (stop_was_asked = true;; Sleep(pause_milliseconds)) CancelIoEx(input, nullptr);
      },
      TRUE);
}

bool is_told_to_stop() { return stop_was_asked; }

void close_window_with_terminal() {
  SetConsoleCtrlHandler(
      [](DWORD /*event*/) -> BOOL {
        SDL_Event quit{.type = SDL_QUIT};
        SDL_PushEvent(&quit);
        Sleep(INFINITE);
        return TRUE;
      },
      TRUE);
}

}  // namespace clew::platform
