// The standard streams, and the signals that a terminal sends.
#include <fcntl.h>
#include <unistd.h>

#include "platform/desktop/posix/signals.hpp"
#include "platform/desktop/system.hpp"

namespace clew::platform {
namespace {

volatile std::sig_atomic_t stop_was_signalled = 0;

class Hush {
 public:
  Hush() : saved_(::dup(STDERR_FILENO)) {
    const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
    ::dup2(nowhere, STDERR_FILENO);
    ::close(nowhere);
  }
  Hush(const Hush&) = delete;
  ~Hush() {
    ::dup2(saved_, STDERR_FILENO);
    ::close(saved_);
  }

 private:
  int saved_;
};

}  // namespace

// A program is started with all three open, and they carry bytes as they are.
void open_standard_streams() {}
void alert_if_unheard(const std::string& /*text*/) {}

bool is_terminal(std::FILE* stream) { return ::isatty(::fileno(stream)) != 0; }

bool is_standard_input(const std::string& path) {
  std::error_code missing;
  return std::filesystem::is_regular_file(path, missing) && std::filesystem::equivalent(path, "/dev/stdin", missing);
}

void quietly(const std::function<void()>& work) {
  const Hush hush;
  work();
}

void end_input_when_told_to_stop() {
  static const int nothing = ::open("/dev/null", O_RDONLY | O_CLOEXEC);
  const auto stop = [](int /*signal*/) {
    stop_was_signalled = 1;
    ::dup2(nothing, STDIN_FILENO);
  };
  for (const int signal : {SIGHUP, SIGINT, SIGTERM}) catch_signal(signal, stop);
  std::signal(SIGPIPE, SIG_IGN);
}

bool is_told_to_stop() { return stop_was_signalled != 0; }

// SDL asks the window to close on SIGTERM.
void close_window_with_terminal() {
  catch_signal(SIGHUP, [](int /*signal*/) { std::raise(SIGTERM); });
}

}  // namespace clew::platform
