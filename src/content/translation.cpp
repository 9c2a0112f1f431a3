#include "content/translation.hpp"

#include <algorithm>

#include "content/catalogue.hpp"
#include "content/placeholder.hpp"
#include "core/text.hpp"

namespace clew::content {
namespace {

/// A longer one is mostly a stranger's text, and is not worth searching.
constexpr size_t longest_message = 1000;

struct Filling {
  std::string_view name;
  std::string_view text;
};

std::string_view primary_tag(std::string_view tag) { return tag.substr(0, tag.find_first_of("-_.@")); }

/// Where a file's name, or one message of several, ends.
size_t first_joint(std::string_view message) { return std::min(message.find(": "), message.find("; ")); }

/// What stands in `message` for each placeholder of `pattern`. Only the last, or one in brackets, may reach over a
/// joint, so that a pattern never takes in what comes before its own message.
std::optional<std::vector<Filling>> fillings_of(std::string_view pattern, std::string_view message) {
  std::vector<Filling> fillings;
  while (!pattern.empty()) {
    const std::optional<Placeholder> hole = placeholder_at(pattern);
    pattern.remove_prefix(hole ? hole->length : 0);
    const std::string_view words = pattern.substr(0, pattern.find('{', 1));
    pattern.remove_prefix(words.size());
    const size_t at = !hole ? 0 : pattern.empty() ? message.rfind(words) : message.find(words);
    if (at == std::string_view::npos || !message.substr(at).starts_with(words)) return std::nullopt;
    if (hole) {
      fillings.push_back({hole->name, message.substr(0, at)});
      if (!words.empty() && words != ")" && first_joint(fillings.back().text) != std::string_view::npos)
        return std::nullopt;
    }
    message.remove_prefix(at + words.size());
  }
  return message.empty() ? std::optional(fillings) : std::nullopt;
}

std::string filled_message(const Phrases& text, std::string_view translation, const std::vector<Filling>& fillings) {
  std::string message;
  while (!translation.empty()) {
    const std::optional<Placeholder> hole = placeholder_at(translation);
    const auto filling = hole ? std::ranges::find(fillings, hole->name, &Filling::name) : fillings.end();
    if (filling == fillings.end()) {
      message += translation.front();
      translation.remove_prefix(1);
      continue;
    }
    message += translated_message(text, filling->text);
    translation.remove_prefix(hole->length);
  }
  return message;
}

}  // namespace

std::optional<std::string> language_for(std::string_view tag) {
  std::string wanted = lower_case(trimmed(tag));
  std::ranges::replace(wanted, '_', '-');
  std::optional<std::string> kindred;
  for (const std::string& code : languages()) {
    if (lower_case(code) == wanted) return code;
    if (!kindred && lower_case(primary_tag(code)) == primary_tag(wanted)) kindred = code;
  }
  return kindred;
}

std::string no_such_language(std::string_view tag) {
  return "there is no language " + in_quotes(tag) + "; the languages are: " + joined(languages());
}

std::string first_language_of(std::span<const std::string> tags) {
  for (const std::string& tag : tags) {
    if (const std::optional<std::string> code = language_for(tag)) return *code;
  }
  return "en";
}

std::string translated(const Phrases& text, std::string_view english) {
  const Value* found = text.at(content_context).find(english);
  return found != nullptr ? found->as_text() : std::string(english);
}

std::string translated_message(const Phrases& text, std::string_view english) {
  if (english.size() > longest_message) return std::string(english);
  const Value::Entry* best = nullptr;
  std::vector<Filling> fillings;
  size_t least_filled = english.size();
  for (const Value::Entry& pattern : text.at(message_context).as_map()) {
    std::optional<std::vector<Filling>> found = fillings_of(pattern.key, english);
    if (!found) continue;
    size_t filled = 0;
    for (const Filling& filling : *found) filled += filling.text.size();
    if (filled >= least_filled) continue;
    best = &pattern;
    fillings = std::move(*found);
    least_filled = filled;
  }
  if (best != nullptr) return filled_message(text, best->value.as_text(), fillings);
  const size_t joint = first_joint(english);
  if (joint == std::string_view::npos) return std::string(english);
  return translated_message(text, english.substr(0, joint)).append(english.substr(joint, 2)) +
         translated_message(text, english.substr(joint + 2));
}

}  // namespace clew::content
