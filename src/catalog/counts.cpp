#include "catalog/counts.hpp"

#include <algorithm>
#include <mutex>
#include <set>

namespace clew::catalog {
namespace {

constexpr int64_t most_counted = INT32_MAX / 2;

const std::string* shared_name(std::string_view event) {
  static std::mutex guard;
  static std::set<std::string, std::less<>> names;
  const std::lock_guard lock(guard);
  return &*names.emplace(event).first;
}

std::string_view event_of(const Counts::Count& count) { return *count.event; }

}  // namespace

int32_t Counts::of(std::string_view event) const {
  const auto found = std::ranges::find(all_, event, event_of);
  return found != all_.end() ? found->times : 0;
}

void Counts::set(std::string_view event, int32_t times) {
  const auto found = std::ranges::find(all_, event, event_of);
  if (found != all_.end())
    found->times = times;
  else
    all_.push_back({shared_name(event), times});
}

}  // namespace clew::catalog

namespace clew {

Value Codec<catalog::Counts>::write(const catalog::Counts& counts) {
  Value::Map entries;
  for (const auto& [event, times] : counts.all()) entries.push_back({*event, times});
  return entries;
}

void Codec<catalog::Counts>::read(const Value& value, catalog::Counts& counts) {
  counts.all_.clear();
  counts.all_.reserve(value.as_map().size());
  for (const auto& [event, times] : value.as_map())
    counts.all_.push_back(
        {catalog::shared_name(event), static_cast<int32_t>(times.as_whole(0, catalog::most_counted))});
}

}  // namespace clew
