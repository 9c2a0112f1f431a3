#include "core/codec.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/random.hpp"
#include "core/text.hpp"

namespace clew {

void Codec<Angle>::read(const Value& value, Angle& angle) {
  constexpr double most_degrees = 36000;
  angle.raw = static_cast<int32_t>(std::lround(value.as_number(-most_degrees, most_degrees) * Angle::degree));
}

namespace detail {

Fixed read_fixed(const Value& value, Fixed least, Fixed most) {
  const auto as_written = [](Fixed bound) { return encode(bound).as_number(-HUGE_VAL, HUGE_VAL); };
  // A bound such as 0.1 is a hair off in binary, and 0.1 itself has to pass.
  const double hair = 1.0 / Fixed::one;
  const bool is_number = value.kind() == Value::Kind::whole || value.kind() == Value::Kind::number;
  const double number = is_number ? value.as_number(-HUGE_VAL, HUGE_VAL) : NAN;
  if (!(number >= as_written(least) - hair && number <= as_written(most) + hair)) {
    value.reject(fmt::format("a number from {:.4g} to {:.4g}", as_written(least), as_written(most)));
  }
  return std::clamp(Fixed{static_cast<int32_t>(std::lround(number * Fixed::one))}, least, most);
}

uint64_t read_bits(const Value& value) {
  const std::optional<Seed> bits = parse_seed(value.as_text());
  if (!bits) value.reject("a 64-bit number in quotes");
  return *bits;
}

size_t read_name(const Value& value, std::span<const std::string_view> names) {
  if (value.kind() == Value::Kind::text) {
    const auto found = std::ranges::find(names, lower_case(trimmed(value.as_text())));
    if (found != names.end()) return static_cast<size_t>(found - names.begin());
    throw Error::unknown(fmt::format("expected one of {}, found {}", joined(names), in_quotes(value.as_text())),
                         value.line());
  }
  value.reject("one of " + joined(names));
}

void refuse_unknown_keys(const Value& value, std::span<const std::string_view> names) {
  for (const auto& [key, field] : value.as_map()) {
    if (std::ranges::find(names, key) == names.end()) {
      throw Error::unknown(fmt::format("unknown name {}; the names are {}", in_quotes(key), joined(names)),
                           field.line());
    }
  }
}

void refuse_missing(const Value& given, const Value& full) {
  if (full.kind() == Value::Kind::list) {
    const Value::List& items = full.as_list();
    if (given.as_list().size() != items.size()) given.reject(fmt::format("a list of {}", items.size()));
    for (size_t index = 0; index < items.size(); ++index) refuse_missing(given.as_list()[index], items[index]);
  }
  if (full.kind() != Value::Kind::map) return;
  for (const auto& [key, field] : full.as_map()) {
    if (field.is_null()) continue;
    const Value& inner = given.at(key);
    try {
      refuse_missing(inner, field);
    } catch (const Error& error) {
      blame_field(key, error);
    }
  }
}

void blame_field(std::string_view name, const Error& error) {
  throw error.restated(fmt::format("{}: {}", name, error.cause()), error.file());
}

}  // namespace detail
}  // namespace clew
