#include "content/phrases.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "content/assets.hpp"
#include "content/english.hpp"
#include "content/placeholder.hpp"
#include "content/plural_rule.hpp"
#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace clew::content {
namespace {

Value translated_phrases(const Catalogue& catalogue) {
  std::multimap<std::string_view, const CatalogueEntry*> by_key;
  for (const CatalogueEntry& entry : catalogue.entries) by_key.emplace(entry.context, &entry);
  return with_each_phrase(english_phrases(), [&](const std::string& key, const std::string& english) {
    for (auto [at, end] = by_key.equal_range(key); at != end; ++at) {
      const CatalogueEntry& entry = *at->second;
      if (!entry.translates(entry_for(key, english))) continue;
      if (entry.translations.size() == 1) return entry.translations.front();
      return fmt::format("{{{}|{}}}", counted_name(english), joined(entry.translations, "|"));
    }
    return english;
  });
}

Value by_english(const Catalogue& catalogue, std::string_view context) {
  Value::Map words;
  for (const CatalogueEntry& entry : catalogue.entries) {
    if (entry.context == context && !entry.translations.empty())
      words.push_back({entry.english, entry.translations.front()});
  }
  return words;
}

}  // namespace

std::vector<std::string> languages() {
  std::vector<std::string> codes{"en"};
  for (const std::string& path : list_assets("languages/", ".po"))
    codes.emplace_back(split(split(path, '/')[1], '.')[0]);
  return codes;
}

Phrases::Phrases(std::string_view language) {
  const Catalogue catalogue = catalogue_of(language);
  tree_ = translated_phrases(catalogue);
  tree_.set("plurals", Value::map({{"rule", catalogue.plural_rule}, {"forms", catalogue.plural_forms}}));
  for (const std::string_view context : {content_context, message_context})
    tree_.set(context, by_english(catalogue, context));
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
  uint64_t n = 0;
  for (const char letter : count) {
    if (letter >= '0' && letter <= '9') n = 10 * n + static_cast<uint64_t>(letter - '0');
  }
  const std::string& rule = plurals.at("forms") == Value(forms) ? plurals.at("rule").as_text() : "n != 1";
  return static_cast<size_t>(std::min<uint64_t>(apply_plural_rule(rule, n), forms - 1));
}

std::string Phrases::shown(const Value& value) const {
  if (value.kind() == Value::Kind::whole) return number(value.as_whole(INT64_MIN, INT64_MAX));
  return value.kind() == Value::Kind::text ? value.as_text() : to_json(value);
}

std::string Phrases::filled(std::string_view key, std::span<const Value::Entry> values) const {
  std::string text;
  // In one pass, so that a player's name is never itself searched for braces. A form goes before the rest of its text.
  for (std::vector<std::string_view> pending{at(key).as_text()}; !pending.empty();) {
    std::string_view& rest = pending.back();
    if (rest.empty()) {
      pending.pop_back();
      continue;
    }
    const std::optional<Placeholder> found = placeholder_at(rest);
    const auto match = found ? std::ranges::find(values, found->name, &Value::Entry::key) : values.end();
    if (match == values.end()) {
      text += rest.front();
      rest.remove_prefix(1);
      continue;
    }
    rest.remove_prefix(found->length);
    const std::string value = shown(match->value);
    if (found->forms.empty()) {
      text += value;
    } else {
      pending.push_back(found->forms[plural_form(tree_.at("plurals"), value, found->forms.size())]);
    }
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
