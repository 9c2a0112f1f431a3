// Catching the signals that ask a program to stop.
#pragma once

#include <csignal>

namespace clew::platform {

/// A signal that whoever started the program has it ignore, as `nohup` does, stays ignored.
inline void catch_signal(int signal, void (*handler)(int)) {
  if (std::signal(signal, handler) == SIG_IGN) std::signal(signal, SIG_IGN);
}

}  // namespace clew::platform
