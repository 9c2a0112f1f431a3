// UTC dates, and the seed that each gives a game's daily run.
#pragma once

#include <string>
#include <string_view>

#include "core/random.hpp"

namespace clew::store {

constexpr int64_t seconds_per_day = 24 * 60 * 60;
/// The end of the year 9999.
constexpr int64_t last_second = 253402300799;

/// "2027-01-31"
std::string date_of(int64_t utc_seconds);

/// Nine digits at most, so that it is easy to pass on.
Seed short_seed(uint64_t bits);
Seed daily_seed(std::string_view game, std::string_view date);

}  // namespace clew::store
