#include "content/toml.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>

#include "content/assets.hpp"
#include "content/text_file.hpp"
#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace clew::content {
namespace {

int line_of(const toml::node& node) { return static_cast<int>(node.source().begin.line); }

Value to_value(const toml::node& node, int depth);

Value table_to_value(const toml::table& table, int depth) {
  Value::Map entries;
  for (const auto& [key, node] : table) entries.push_back({lower_case(trimmed(key.str())), to_value(node, depth + 1)});
  std::ranges::stable_sort(entries, {}, &Value::Entry::key);
  const auto twin = std::ranges::adjacent_find(entries, {}, &Value::Entry::key);
  if (twin != entries.end()) {
    throw Error(in_quotes(twin->key) + " is set twice", std::max(twin->value.line(), (twin + 1)->value.line()));
  }
  std::ranges::stable_sort(entries, {}, [](const Value::Entry& entry) { return entry.value.line(); });
  return entries;
}

Value to_value(const toml::node& node, int depth) {
  if (depth > deepest_nesting) throw too_deep(line_of(node));
  Value value;
  if (const auto* table = node.as_table()) {
    value = table_to_value(*table, depth);
  } else if (const auto* array = node.as_array()) {
    value = Value::list();
    for (const toml::node& item : *array) value.push(to_value(item, depth + 1));
  } else if (const auto* text = node.as_string()) {
    value = text->get();
  } else if (const auto* whole = node.as_integer()) {
    value = whole->get();
  } else if (const auto* flag = node.as_boolean()) {
    value = flag->get();
  } else if (const auto* number = node.as_floating_point(); number != nullptr && std::isfinite(number->get())) {
    value = number->get();
  } else {
    throw Error("expected a number, text, true or false", line_of(node));
  }
  value.on_line(line_of(node));
  return value;
}

/// The parser bounds nested arrays, but a key such as a.b.c.d nests tables without limit.
void refuse_deep_keys(std::string_view text) {
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    int dots = 0;
    for (const char letter : line) {
      if (letter == '=' || letter == ',') dots = 0;
      if (letter == '.' && ++dots > deepest_nesting && !trimmed(line).starts_with('#')) throw too_deep(number);
    }
  }
}

}  // namespace

Value parse_toml(std::string_view bytes) {
  require(bytes.size() <= largest_toml, "larger than the limit of 1 MB");
  std::string text = decode_text(bytes);
  // Text pasted from a web page brings no-break spaces.
  for (size_t at = text.find("\xC2\xA0"); at != std::string::npos; at = text.find("\xC2\xA0", at)) {
    text.replace(at, 2, "  ");
  }
  refuse_deep_keys(text);
  try {
    return to_value(toml::parse(text), 0);
  } catch (const toml::parse_error& error) {
    throw Error(std::string(error.description()), static_cast<int>(error.source().begin.line));
  }
}

Value toml_asset(std::string_view path) {
  return in_file(path, [&] { return parse_toml(asset(path)); });
}

}  // namespace clew::content
