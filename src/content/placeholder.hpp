// The braces in a phrase: `{name}`, or `{name|one form|another}`, whose forms may have placeholders of their own.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace clew::content {

struct Placeholder {
  std::string_view name;
  std::vector<std::string_view> forms;
  /// With its braces.
  size_t length = 0;
};

/// The one that `text` starts with, if any.
std::optional<Placeholder> placeholder_at(std::string_view text);

/// All of them, with those inside others.
std::vector<Placeholder> placeholders_in(std::string_view text);

/// The name in the first one that has forms, or nothing.
std::string_view counted_name(std::string_view text);

}  // namespace clew::content
