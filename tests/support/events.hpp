// Picks the events of one type out of a game's log.
#pragma once

#include <variant>
#include <vector>

namespace clew::test {

template <class T, class Event>
std::vector<T> events_of(const std::vector<Event>& log) {
  std::vector<T> found;
  for (const Event& event : log) {
    if (const T* typed = std::get_if<T>(&event)) found.push_back(*typed);
  }
  return found;
}

}  // namespace clew::test
