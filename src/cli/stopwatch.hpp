// How long some work takes by the clock on the wall.
#pragma once

#include <chrono>

namespace clew::cli {

template <class Work>
double milliseconds_for(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace clew::cli
