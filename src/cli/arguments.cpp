#include <fmt/core.h>

#include <algorithm>

#include <filesystem>
#include "cli/command.hpp"
#include "cli/output.hpp"
#include "core/error.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "platform/desktop/system.hpp"

namespace clew::cli {
namespace {

[[noreturn]] void refuse(const std::string& name, std::string_view wanted, std::string_view given) {
  throw UsageError(fmt::format("{} takes {}, not {}", name, wanted, in_quotes(given)));
}

}  // namespace

std::string Arguments::text(const std::string& name, std::string_view otherwise) const {
  return has(name) ? given_.at(name).back() : std::string(otherwise);
}

std::vector<std::string> Arguments::texts(const std::string& name) const {
  return has(name) ? given_.at(name) : std::vector<std::string>{};
}

int32_t Arguments::whole(const std::string& name, int32_t least, int32_t most, int32_t otherwise) const {
  if (!has(name)) return otherwise;
  const std::optional<int64_t> value = parse_whole(text(name));
  if (!value || *value < least || *value > most) {
    refuse(name, fmt::format("a whole number from {} to {}", least, most), text(name));
  }
  return static_cast<int32_t>(*value);
}

double Arguments::number(const std::string& name, double least, double most, double otherwise) const {
  if (!has(name)) return otherwise;
  const std::optional<double> value = parse_number(text(name));
  if (!value || *value < least || *value > most) {
    refuse(name, fmt::format("a number from {:g} to {:g}", least, most), text(name));
  }
  return *value;
}

std::string Arguments::choice(const std::string& name, const std::vector<std::string_view>& allowed,
                              std::string_view otherwise) const {
  if (!has(name)) return std::string(otherwise);
  std::string chosen = lower_case(trimmed(text(name)));
  if (std::ranges::find(allowed, chosen) == allowed.end()) refuse(name, "one of " + joined(allowed), text(name));
  return chosen;
}

std::pair<int32_t, int32_t> Arguments::size(const std::string& name, int32_t least, int32_t most,
                                            std::pair<int32_t, int32_t> otherwise) const {
  if (!has(name)) return otherwise;
  const std::string given = lower_case(text(name));
  const std::vector<std::string_view> sides = split(given, 'x');
  const int64_t width = parse_whole(sides.front()).value_or(-1);
  const int64_t height = parse_whole(sides.back()).value_or(-1);
  if (sides.size() != 2 || std::min(width, height) < least || std::max(width, height) > most) {
    refuse(name, fmt::format("WxH, each from {} to {}", least, most), text(name));
  }
  return {static_cast<int32_t>(width), static_cast<int32_t>(height)};
}

std::optional<uint64_t> Arguments::seed() const {
  if (!has("--seed")) return std::nullopt;
  const std::optional<Seed> seed = parse_seed(text("--seed"));
  if (!seed) refuse("--seed", fmt::format("a whole number from 0 to {}", UINT64_MAX), text("--seed"));
  return seed;
}

void refuse_overwriting(const std::vector<Option>& options, const Arguments& arguments) {
  const auto is_same_file = [](const std::string& one, const std::string& other) {
    std::error_code missing;
    return std::filesystem::is_regular_file(one, missing) && std::filesystem::equivalent(one, other, missing);
  };
  for (const Option& written : options) {
    if (!written.writes || !arguments.has(written.name())) continue;
    const std::string path = arguments.text(written.name());
    if (platform::is_standard_input(path))
      throw UsageError(written.name() + " would write over the standard input; choose another name", 0, path);
    for (const Option& other : options) {
      const bool names_a_file = other.writes || other.value == "FILE" || (other.value.empty() && other.names != "GAME");
      if (&other == &written || !names_a_file) continue;
      for (const std::string& named : arguments.texts(other.name())) {
        if (!is_same_file(path, named) && !(other.writes && path == named)) continue;
        throw UsageError(fmt::format("{} would write over {}; choose another name", written.name(), other.name()), 0,
                         path);
      }
    }
  }
}

int for_each_file(const Arguments& arguments, const std::function<bool(const std::string&)>& passes) {
  int status = exit_done;
  for (const std::string& path : arguments.texts("FILE")) {
    try {
      if (!in_file(path, [&] { return passes(path); })) status = exit_failed;
    } catch (const Error& error) {
      complain(error.what());
      status = exit_failed;
    }
  }
  return status;
}

}  // namespace clew::cli
