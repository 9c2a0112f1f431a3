// A tree of plain data: what JSON, TOML and XML are read into and what reports are made of.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace clew {

class Value {
 public:
  struct Entry;
  using List = std::vector<Value>;
  /// Keeps the order in which keys were set.
  using Map = std::vector<Entry>;
  enum class Kind : uint8_t { null, flag, whole, number, text, list, map };

  Value();
  Value(bool flag);
  Value(double number);
  Value(std::string text);
  Value(std::string_view text) : Value(std::string(text)) {}
  Value(const char* text) : Value(std::string(text)) {}
  Value(List list);
  Value(Map map);
  template <std::integral Whole>
  Value(Whole whole) : Value(static_cast<int64_t>(whole), Kind::whole) {}

  // Out of line, or every file that makes a report would compile the whole variant.
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  /// `Value::map({{"x", 1}, {"y", 2}})`
  static Value map(std::initializer_list<Entry> entries);
  static Value map();
  static Value list(std::initializer_list<Value> items);
  static Value list();
  /// A fraction to five places, which lets rules report one without floats.
  static Value ratio(int64_t top, int64_t bottom);

  Kind kind() const { return static_cast<Kind>(data_.index()); }
  bool is_null() const { return kind() == Kind::null; }

  // Each of these throws an Error, with the value's line, when it is something else.
  bool as_flag() const;
  int64_t as_whole(int64_t least, int64_t most) const;
  double as_number(double least, double most) const;
  const std::string& as_text() const;
  const List& as_list() const;
  const Map& as_map() const;
  const Value& at(std::string_view key) const;

  /// Null where the map has no such key.
  const Value* find(std::string_view key) const;
  Value& set(std::string_view key, Value value);
  Value& push(Value item);
  /// Sets every key of `changes`, going down into maps that both sides have.
  Value& merge(const Value& changes);

  /// Where a file holds it, or 0. It takes no part in comparisons.
  int line() const { return line_; }
  Value& on_line(int line);
  /// Throws "expected `wanted`, found ...".
  [[noreturn]] void reject(std::string_view wanted) const;

  bool operator==(const Value& other) const;

 private:
  Value(int64_t whole, Kind kind);

  std::variant<std::monostate, bool, int64_t, double, std::string, List, Map> data_;
  int line_ = 0;
};

struct Value::Entry {
  std::string key;
  Value value;

  bool operator==(const Entry&) const = default;
};

}  // namespace clew
