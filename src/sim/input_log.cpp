#include "sim/input_log.hpp"

#include <algorithm>

namespace clew::sim {

void InputLog::add(const Inputs& inputs, int32_t times) {
  if (stretches_.empty() || stretches_.back().inputs != inputs) stretches_.push_back({inputs, size()});
  stretches_.back().end += times;
}

void InputLog::append(const InputLog& more) {
  const int32_t start = size();
  for (const auto& [inputs, end] : more.stretches_) add(inputs, start + end - size());
}

InputLog InputLog::part(int32_t first, int32_t end) const {
  InputLog taken;
  for (auto stretch = stretch_at(first); stretch != stretches_.end() && first + taken.size() < end; ++stretch) {
    taken.add(stretch->inputs, std::min(stretch->end, end) - first - taken.size());
  }
  return taken;
}

InputLog InputLog::of_seat(Seat seat) const {
  InputLog own;
  for (const auto& [inputs, end] : stretches_) own.add(inputs[seat], end - own.size());
  return own;
}

std::vector<InputLog::Stretch>::const_iterator InputLog::stretch_at(int32_t index) const {
  return std::ranges::upper_bound(stretches_, index, {}, &Stretch::end);
}

}  // namespace clew::sim
