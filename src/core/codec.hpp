// Turns anything made of listed fields into a Value, and back with every value checked.
#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "core/angle.hpp"
#include "core/error.hpp"
#include "core/fields.hpp"
#include "core/ranged.hpp"
#include "core/revisions.hpp"
#include "core/value.hpp"

namespace clew {

/// Specialised below for each kind of field.
template <class T>
struct Codec;

template <class T>
Value encode(const T& object) {
  return Codec<T>::write(object);
}

/// Fields that `value` leaves out keep what they hold. Throws an Error that names the field and its line.
template <class T>
void decode(const Value& value, T& object) {
  Codec<T>::read(value, object);
}

template <class T>
T decoded(const Value& value) {
  T object{};
  decode(value, object);
  return object;
}

namespace detail {

Fixed read_fixed(const Value& value, Fixed least, Fixed most);
uint64_t read_bits(const Value& value);
size_t read_name(const Value& value, std::span<const std::string_view> names);
void refuse_unknown_keys(const Value& value, std::span<const std::string_view> names);
void refuse_missing(const Value& given, const Value& full);
[[noreturn]] void blame_field(std::string_view name, const Error& error);

}  // namespace detail

/// As `decoded`, but a field that is left out is an error too. Tuning and content are read so.
template <class T>
T decoded_in_full(const Value& value) {
  T object = decoded<T>(value);
  detail::refuse_missing(value, encode(object));
  return object;
}

template <>
struct Codec<Value> {
  static Value write(const Value& value) { return value; }
  static void read(const Value& value, Value& object) { object = value; }
};

template <>
struct Codec<bool> {
  static Value write(bool flag) { return flag; }
  static void read(const Value& value, bool& flag) { flag = value.as_flag(); }
};

/// The wider types are read only up to half their range, so that adding to a loaded number cannot overflow.
template <std::integral T>
struct Codec<T> {
  static constexpr int64_t margin = sizeof(T) >= 4 && std::is_signed_v<T> ? 2 : 1;
  static Value write(T whole) { return whole; }
  static void read(const Value& value, T& whole) {
    using Limits = std::numeric_limits<T>;
    whole = static_cast<T>(value.as_whole(Limits::min() / margin, Limits::max() / margin));
  }
};

/// As decimal text, because JavaScript's numbers stop at 2^53.
template <>
struct Codec<uint64_t> {
  static Value write(uint64_t bits) { return std::to_string(bits); }
  static void read(const Value& value, uint64_t& bits) { bits = detail::read_bits(value); }
};

template <>
struct Codec<std::string> {
  static Value write(const std::string& text) { return text; }
  static void read(const Value& value, std::string& text) { text = value.as_text(); }
};

/// Five decimal places are enough to give back the same bits.
template <>
struct Codec<Fixed> {
  static Value write(Fixed number) { return Value::ratio(number.raw, Fixed::one); }
  static void read(const Value& value, Fixed& number) { number = detail::read_fixed(value, -8192_fx, 8192_fx); }
};

/// In degrees.
template <>
struct Codec<Angle> {
  static Value write(Angle angle) { return Value::ratio(angle.raw, Angle::degree); }
  static void read(const Value& value, Angle& angle);
};

template <int32_t least, int32_t most>
struct Codec<Ranged<least, most>> {
  static Value write(int32_t whole) { return whole; }
  static void read(const Value& value, Ranged<least, most>& whole) {
    whole.value = static_cast<int32_t>(value.as_whole(least, most));
  }
};

template <Fixed least, Fixed most>
struct Codec<RangedFixed<least, most>> : Codec<Fixed> {
  static void read(const Value& value, Fixed& number) { number = detail::read_fixed(value, least, most); }
};

template <NamedEnum T>
struct Codec<T> {
  static Value write(T choice) { return name_of(choice); }
  static void read(const Value& value, T& choice) { choice = static_cast<T>(detail::read_name(value, names_of<T>)); }
};

template <int32_t revision, class T>
struct Codec<AddedIn<revision, T>> {
  static Value write(const AddedIn<revision, T>& field) { return encode(field.value); }
  static void read(const Value& value, AddedIn<revision, T>& field) { decode(value, field.value); }
};

template <class T>
struct Codec<std::optional<T>> {
  static Value write(const std::optional<T>& maybe) { return maybe ? encode(*maybe) : Value(); }
  static void read(const Value& value, std::optional<T>& maybe) {
    maybe.reset();
    if (!value.is_null()) maybe = decoded<T>(value);
  }
};

template <class T>
struct Codec<OfMode<T>> : Codec<std::optional<T>> {};

template <class T>
struct Codec<std::vector<T>> {
  static Value write(std::span<const T> items) {
    Value list = Value::list();
    for (const T& item : items) list.push(encode(item));
    return list;
  }
  static void read(const Value& value, std::vector<T>& items) {
    items.clear();
    for (const Value& item : value.as_list()) items.push_back(decoded<T>(item));
  }
};

template <class T, size_t count>
struct Codec<std::array<T, count>> : Codec<std::vector<T>> {
  static void read(const Value& value, std::array<T, count>& items) {
    if (value.as_list().size() != count) value.reject("a list of " + std::to_string(count));
    for (size_t index = 0; index < count; ++index) decode(value.as_list()[index], items[index]);
  }
};

/// A list from an older revision is shorter, and the later values keep what they hold.
template <class Enum, class T>
struct Codec<ByEnum<Enum, T>> : Codec<std::vector<T>> {
  static void read(const Value& value, ByEnum<Enum, T>& items) {
    const Value::List& given = value.as_list();
    if (std::ranges::count(counts_of<Enum>, given.size()) == 0)
      value.reject("a list of " + std::to_string(items.size()));
    for (size_t index = 0; index < given.size(); ++index) decode(given[index], items[index]);
  }
};

/// As `[which, value]`, so new alternatives go at the end.
template <class... T>
struct Codec<std::variant<T...>> {
  static Value write(const std::variant<T...>& either) {
    return Value::list({either.index(), std::visit([](const auto& held) { return encode(held); }, either)});
  }
  static void read(const Value& value, std::variant<T...>& either) {
    const auto [which, held] = decoded<std::array<Value, 2>>(value);
    const int64_t wanted = which.as_whole(0, sizeof...(T) - 1);
    int64_t index = 0;
    ((index++ == wanted ? void(either = decoded<T>(held)) : void()), ...);
  }
};

template <HasFields T>
struct Codec<T> {
  static Value write(const T& object) {
    Value map = Value::map();
    for_each_field(object, [&](std::string_view name, const auto& field) { map.set(name, encode(field)); });
    return map;
  }
  static void read(const Value& value, T& object) {
    detail::refuse_unknown_keys(value, field_names<T>);
    std::string_view reading;
    try {
      for_each_field(object, [&](std::string_view name, auto& field) {
        reading = name;
        if (const Value* found = value.find(name)) decode(*found, field);
      });
    } catch (const Error& error) {
      detail::blame_field(reading, error);
    }
  }
};

}  // namespace clew
