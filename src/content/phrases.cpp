#include "content/phrases.hpp"

#include <fmt/core.h>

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

std::string Phrases::filled(std::string_view key, std::span<const Value::Entry> values) const {
  std::string text;
  // In one pass, so that a player's name is never itself searched for braces.
  for (std::string_view rest = at(key).as_text(); !rest.empty();) {
    const Value::Entry* match = nullptr;
    for (const Value::Entry& entry : values) {
      if (rest.front() == '{' && rest.starts_with("{" + entry.key + "}")) match = &entry;
    }
    if (match == nullptr) {
      text += rest.front();
    } else if (match->value.kind() == Value::Kind::whole) {
      text += number(match->value.as_whole(INT64_MIN, INT64_MAX));
    } else {
      text += match->value.kind() == Value::Kind::text ? match->value.as_text() : to_json(match->value);
    }
    rest.remove_prefix(match == nullptr ? 1 : match->key.size() + 2);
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
