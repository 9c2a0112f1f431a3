#include "content/phrases.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "content/assets.hpp"
#include "content/toml.hpp"
#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace clew::content {

std::vector<std::string> languages() {
  std::vector<std::string> codes;
  for (const std::string& path : list_assets("text/", ".toml")) codes.emplace_back(split(split(path, '/')[1], '.')[0]);
  return codes;
}

Phrases::Phrases(std::string_view language) {
  for (const std::string_view code : {std::string_view("en"), language}) {
    for (const std::string& path : list_assets("", fmt::format("text/{}.toml", code))) {
      const Value file = toml_asset(path);
      tree_.merge(path.starts_with("games/") ? Value::map().set(split(path, '/')[1], file) : file);
    }
    if (language == "en") break;
  }
}

const Value* Phrases::find(std::string_view key) const {
  const Value* node = &tree_;
  for (const std::string_view part : split(key, '.')) {
    node = node != nullptr && node->kind() == Value::Kind::map ? node->find(part) : nullptr;
  }
  return node;
}

const Value& Phrases::at(std::string_view key) const {
  const Value* found = find(key);
  if (found == nullptr) throw Error("there is no phrase " + in_quotes(key));
  return *found;
}

size_t plural_form(const Value& plurals, std::string_view count, size_t forms) {
  if (count.starts_with('-') || count.starts_with('+')) count.remove_prefix(1);
  size_t chosen = forms - 1;
  size_t longest = 0;
  for (size_t form = 0; form < plurals.as_list().size(); ++form) {
    for (const Value& each : plurals.as_list()[form].as_list()) {
      const std::string_view pattern = each.as_text();
      if (pattern == count) return std::min(form, forms - 1);
      if (!pattern.starts_with('*') || !count.ends_with(pattern.substr(1)) || pattern.size() <= longest) continue;
      longest = pattern.size();
      chosen = std::min(form, forms - 1);
    }
  }
  return chosen;
}

std::string Phrases::shown(const Value& value) const {
  if (value.kind() == Value::Kind::whole) return number(value.as_whole(INT64_MIN, INT64_MAX));
  return value.kind() == Value::Kind::text ? value.as_text() : to_json(value);
}

std::string Phrases::filled(std::string_view key, std::span<const Value::Entry> values) const {
  std::string text;
  // In one pass, so that a player's name is never itself searched for braces.
  for (std::string_view rest = at(key).as_text(); !rest.empty();) {
    const size_t close = rest.front() == '{' ? rest.find('}') : std::string_view::npos;
    std::vector<std::string_view> parts;
    if (close != std::string_view::npos) parts = split(rest.substr(1, close - 1), '|');
    const auto match =
        std::ranges::find_if(values, [&](const auto& it) { return !parts.empty() && it.key == parts[0]; });
    if (match == values.end()) {
      text += rest.front();
      rest.remove_prefix(1);
      continue;
    }
    const std::string value = shown(match->value);
    text += parts.size() == 1 ? value : parts[1 + plural_form(tree_.at("plurals"), value, parts.size() - 1)];
    rest.remove_prefix(close + 1);
  }
  return text;
}

std::string Phrases::number(int64_t value) const {
  std::string digits = std::to_string(value);
  const std::string& mark = tree_.at("thousands_mark").as_text();
  for (auto at = std::ssize(digits) - 3; at > (value < 0 ? 1 : 0); at -= 3) digits.insert(at, mark);
  return digits;
}

std::string clock_text(int64_t seconds) {
  if (seconds >= 3600) return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace clew::content
