// The interface's text: the English of text/en.toml and games/<id>/text/en.toml, as languages/<code>.po translates it.
#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/value.hpp"

namespace clew::content {

/// English, and the languages that have a catalogue, by their codes.
std::vector<std::string> languages();

class Phrases {
 public:
  /// What its catalogue lacks, or translates from other English, is in English. Throws an Error for a bad catalogue.
  explicit Phrases(std::string_view language = "en");

  /// `key` is a path such as "pause.resume", or "knight.title" for a game's. Each `{name}` that `values` has is filled
  /// in, and each `{name|point|points}` becomes the form for that count. Throws an Error for an unknown key.
  std::string operator()(std::string_view key, std::initializer_list<Value::Entry> values = {}) const {
    return filled(key, {values.begin(), values.size()});
  }
  std::string filled(std::string_view key, std::span<const Value::Entry> values) const;
  /// For lists and tables. Throws an Error for an unknown key.
  const Value& at(std::string_view key) const;
  /// Null for an unknown key.
  const Value* find(std::string_view key) const;

  /// 28890 becomes "28,890".
  std::string number(int64_t value) const;

 private:
  std::string shown(const Value& value) const;

  Value tree_ = Value::map();
};

/// Which of `forms` forms a count takes, by a language's `plurals`: its `rule`, or English's if it has other `forms`.
size_t plural_form(const Value& plurals, std::string_view count, size_t forms);

/// 125 becomes "2:05".
std::string clock_text(int64_t seconds);

}  // namespace clew::content
