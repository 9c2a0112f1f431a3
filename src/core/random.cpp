#include "core/random.hpp"

#include <charconv>

#include "core/text.hpp"

namespace clew {

std::optional<Seed> parse_seed(std::string_view text) {
  text = trimmed(text);
  Seed seed = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return seed;
}

}  // namespace clew
