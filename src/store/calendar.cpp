#include "store/calendar.hpp"

#include <fmt/core.h>

#include <chrono>

namespace clew::store {

std::string date_of(int64_t utc_seconds) {
  const std::chrono::year_month_day date{std::chrono::sys_days{std::chrono::days{utc_seconds / seconds_per_day}}};
  return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

Seed short_seed(uint64_t bits) { return bits % 1'000'000'000; }

Seed daily_seed(std::string_view game, std::string_view date) {
  return short_seed(Hasher().add("daily").add(game).add(date).value());
}

}  // namespace clew::store
