#include "platform/desktop/system.hpp"

#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <thread>

namespace clew::platform {

std::filesystem::path usual_home_folder() {
  const auto variable = [](const char* name) {
    return std::filesystem::path(std::getenv(name) != nullptr ? std::getenv(name) : "");
  };
  if (variable("XDG_DATA_HOME").is_absolute()) return variable("XDG_DATA_HOME") / "clew";
  return variable("HOME") / ".local/share/clew";
}

// With llvmpipe's one thread a core, the scheduler wakes two on the same core in about one frame in ten, which then
// takes twice as long. Spare threads leave no core idle.
void set_up_software_renderer() {
  constexpr unsigned spare_threads = 2;
  const unsigned cores = std::thread::hardware_concurrency();
  if (cores > 1) ::setenv("LP_NUM_THREADS", std::to_string(cores + spare_threads).c_str(), 0);
}

bool offers_gl_es() { return true; }

// libGLESv2 is linked, and passes each call to the current context of either kind.
bool load_gl() { return true; }

// Desktops here have these shortcuts off until their user asks for them.
void allow_shift_shortcuts(bool /*allowed*/) {}

double resident_megabytes() {
  double pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<double>(::sysconf(_SC_PAGESIZE)) / 1e6;
}

}  // namespace clew::platform
