#include "core/value.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"

namespace clew {

Value::Value() = default;
Value::Value(bool flag) : data_(flag) {}
Value::Value(int64_t whole, Kind /*kind*/) : data_(whole) {}
Value::Value(std::string text) : data_(std::move(text)) {}
Value::Value(List list) : data_(std::move(list)) {}
Value::Value(Map map) : data_(std::move(map)) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

// 3.0 and 3 are one value, however a file spells it.
Value::Value(double number) : data_(number) {
  constexpr double exact_up_to = 9e15;
  if (std::abs(number) < exact_up_to && number == std::floor(number)) data_ = static_cast<int64_t>(number);
}

Value Value::map(std::initializer_list<Entry> entries) { return Map(entries); }
Value Value::map() { return Map(); }
Value Value::list(std::initializer_list<Value> items) { return List(items); }
Value Value::list() { return List(); }

Value Value::ratio(int64_t top, int64_t bottom) {
  constexpr double places = 1e5;
  return std::round(static_cast<double>(top) * places / static_cast<double>(bottom)) / places;
}

bool Value::as_flag() const {
  if (kind() != Kind::flag) reject("true or false");
  return std::get<bool>(data_);
}

int64_t Value::as_whole(int64_t least, int64_t most) const {
  const auto* whole = std::get_if<int64_t>(&data_);
  if (whole == nullptr || *whole < least || *whole > most) {
    reject(fmt::format("a whole number from {} to {}", least, most));
  }
  return *whole;
}

double Value::as_number(double least, double most) const {
  double number = NAN;
  if (kind() == Kind::whole) number = static_cast<double>(std::get<int64_t>(data_));
  if (kind() == Kind::number) number = std::get<double>(data_);
  if (!(number >= least && number <= most)) reject(fmt::format("a number from {:g} to {:g}", least, most));
  return number;
}

const std::string& Value::as_text() const {
  if (kind() != Kind::text) reject("text");
  return std::get<std::string>(data_);
}

const Value::List& Value::as_list() const {
  if (kind() != Kind::list) reject("a list");
  return std::get<List>(data_);
}

const Value::Map& Value::as_map() const {
  if (kind() != Kind::map) reject("a table of names and values");
  return std::get<Map>(data_);
}

const Value* Value::find(std::string_view key) const {
  const Map& entries = as_map();
  const auto found = std::ranges::find(entries, key, &Entry::key);
  return found == entries.end() ? nullptr : &found->value;
}

const Value& Value::at(std::string_view key) const {
  const Value* found = find(key);
  if (found == nullptr) throw Error(in_quotes(key) + " is missing", line_);
  return *found;
}

Value& Value::set(std::string_view key, Value value) {
  Map& entries = std::get<Map>(data_);
  const auto found = std::ranges::find(entries, key, &Entry::key);
  if (found == entries.end()) {
    entries.push_back({std::string(key), std::move(value)});
  } else {
    found->value = std::move(value);
  }
  return *this;
}

Value& Value::push(Value item) {
  std::get<List>(data_).push_back(std::move(item));
  return *this;
}

Value& Value::merge(const Value& changes) {
  for (const auto& [key, change] : changes.as_map()) {
    const Value* old = find(key);
    const bool both_maps = old != nullptr && old->kind() == Kind::map && change.kind() == Kind::map;
    set(key, both_maps ? Value(*old).merge(change) : change);
  }
  return *this;
}

Value& Value::on_line(int line) {
  line_ = line;
  return *this;
}

void Value::reject(std::string_view wanted) const {
  std::string found;
  switch (kind()) {
    case Kind::null: found = "nothing"; break;
    case Kind::flag: found = as_flag() ? "true" : "false"; break;
    case Kind::whole: found = std::to_string(std::get<int64_t>(data_)); break;
    case Kind::number: found = fmt::format("{}", std::get<double>(data_)); break;
    case Kind::text: found = in_quotes(as_text()); break;
    case Kind::list: found = fmt::format("a list of {}", as_list().size()); break;
    case Kind::map: found = "a table"; break;
  }
  throw Error(fmt::format("expected {}, found {}", wanted, found), line_);
}

bool Value::operator==(const Value& other) const { return data_ == other.data_; }

}  // namespace clew
