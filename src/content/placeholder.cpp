#include "content/placeholder.hpp"

namespace clew::content {

std::optional<Placeholder> placeholder_at(std::string_view text) {
  if (!text.starts_with('{')) return std::nullopt;
  Placeholder found;
  size_t start = 1;
  int depth = 1;
  for (size_t at = 1; at < text.size(); ++at) {
    if (text[at] == '{') ++depth;
    if (text[at] == '}') --depth;
    if (depth > 1 || (depth == 1 && text[at] != '|')) continue;
    (start == 1 ? found.name : found.forms.emplace_back()) = text.substr(start, at - start);
    start = at + 1;
    if (depth == 0) {
      found.length = start;
      return found;
    }
  }
  return std::nullopt;
}

std::vector<Placeholder> placeholders_in(std::string_view text) {
  std::vector<Placeholder> all;
  for (size_t at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
    if (std::optional<Placeholder> found = placeholder_at(text.substr(at))) all.push_back(std::move(*found));
  }
  return all;
}

std::string_view counted_name(std::string_view text) {
  for (const Placeholder& placeholder : placeholders_in(text)) {
    if (!placeholder.forms.empty()) return placeholder.name;
  }
  return {};
}

}  // namespace clew::content
