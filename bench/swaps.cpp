// Preloaded into any SDL program, it writes the time of each finished frame, in seconds, to the file $CLEW_SWAPS.
#include <dlfcn.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>

extern "C" void SDL_GL_SwapWindow(void* window) {
  static const auto swap = reinterpret_cast<void (*)(void*)>(dlsym(RTLD_NEXT, "SDL_GL_SwapWindow"));
  static FILE* const log = std::fopen(std::getenv("CLEW_SWAPS"), "w");
  swap(window);
  const std::chrono::duration<double> now = std::chrono::system_clock::now().time_since_epoch();
  std::fprintf(log, "%.6f\n", now.count());
  std::fflush(log);
}
