// Names for a struct's fields and an enum's values, so that one list gives the snapshot, the hash and the JSON.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>

/// Inside a struct: lists every one of its fields, in order. Leaving one out does not compile.
#define CLEW_FIELDS(...)                                                         \
  static constexpr auto field_names() { return CLEW_SPLIT_NAMES(#__VA_ARGS__); } \
  constexpr void with_fields(auto&& visit) { visit(__VA_ARGS__); }               \
  constexpr void with_fields(auto&& visit) const { visit(__VA_ARGS__); }

/// At namespace scope: declares an `enum class` whose values know their names.
#define CLEW_ENUM(Name, ...)                 \
  enum class Name : uint8_t { __VA_ARGS__ }; \
  [[maybe_unused]] constexpr auto enum_names(Name) { return CLEW_SPLIT_NAMES(#__VA_ARGS__); }

#define CLEW_SPLIT_NAMES(list) ::clew::detail::split_names<::clew::detail::count_names(list)>(list)

namespace clew {
namespace detail {

constexpr size_t count_names(std::string_view list) {
  size_t count = list.empty() ? 0 : 1;
  for (const char letter : list) count += letter == ',' ? 1 : 0;
  return count;
}

template <size_t count>
constexpr std::array<std::string_view, count> split_names(std::string_view list) {
  std::array<std::string_view, count> names{};
  size_t start = 0;
  for (std::string_view& name : names) {
    while (list[start] == ' ') ++start;
    size_t end = start;
    while (end < list.size() && list[end] != ',') ++end;
    name = list.substr(start, end - start);
    start = end + 1;
  }
  return names;
}

template <size_t>
struct Anything {
  template <class T>
  operator T() const;
};

template <class T, size_t... index>
constexpr bool takes_initialisers(std::index_sequence<index...> /*count*/) {
  return requires { T{Anything<index>{}...}; };
}

}  // namespace detail

template <class T>
concept HasFields = requires { T::field_names(); };

template <class T>
concept NamedEnum = std::is_enum_v<T> && requires { enum_names(T{}); };

template <HasFields T>
inline constexpr auto field_names = T::field_names();

template <NamedEnum T>
inline constexpr auto names_of = enum_names(T{});

/// Calls `visit(name, field)` for each field in order.
template <class T, class Visit>
constexpr void for_each_field(T& object, Visit&& visit) {
  using Plain = std::remove_const_t<T>;
  static_assert(!detail::takes_initialisers<Plain>(std::make_index_sequence<field_names<Plain>.size() + 1>()),
                "CLEW_FIELDS leaves out a field");
  object.with_fields([&](auto&... fields) {
    [[maybe_unused]] size_t index = 0;
    (visit(field_names<Plain>[index++], fields), ...);
  });
}

template <NamedEnum T>
constexpr std::string_view name_of(T value) {
  return names_of<T>[static_cast<size_t>(value)];
}

/// Every value of an enum, in order.
template <NamedEnum T>
inline constexpr auto every = [] {
  std::array<T, names_of<T>.size()> values{};
  for (size_t index = 0; index < values.size(); ++index) values[index] = static_cast<T>(index);
  return values;
}();

template <NamedEnum T>
constexpr std::optional<T> from_name(std::string_view name) {
  for (const T value : every<T>) {
    if (name_of(value) == name) return value;
  }
  return std::nullopt;
}

/// An enum's value as a place in an array.
template <class T>
  requires std::is_enum_v<T>
constexpr size_t index_of(T value) {
  return static_cast<size_t>(value);
}

}  // namespace clew
