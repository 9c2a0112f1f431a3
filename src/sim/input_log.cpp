#include "sim/input_log.hpp"

#include <algorithm>

namespace clew::sim {

void InputLog::add(const Input& input, int32_t times) {
  if (stretches_.empty() || stretches_.back().input != input) stretches_.push_back({input, size()});
  stretches_.back().end += times;
}

void InputLog::append(const InputLog& more) {
  const int32_t start = size();
  for (const auto& [input, end] : more.stretches_) add(input, start + end - size());
}

InputLog InputLog::part(int32_t first, int32_t end) const {
  InputLog taken;
  for (auto stretch = stretch_at(first); stretch != stretches_.end() && first + taken.size() < end; ++stretch) {
    taken.add(stretch->input, std::min(stretch->end, end) - first - taken.size());
  }
  return taken;
}

std::vector<InputLog::Stretch>::const_iterator InputLog::stretch_at(int32_t index) const {
  return std::ranges::upper_bound(stretches_, index, {}, &Stretch::end);
}

}  // namespace clew::sim
