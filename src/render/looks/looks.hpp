// Reads how things look from TOML files into structs with CLEW_FIELDS. docs/makers/drawing.md gives the format.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/fields.hpp"
#include "render/math.hpp"

namespace clew {
class Value;
}

namespace clew::render {

/// A picture that is known to exist. In a file, "icons#key" is the game's own sheet if it has one of that name.
struct PictureName : std::string_view {
  constexpr PictureName(const char* name = "") : std::string_view(name) {}
  constexpr PictureName(std::string_view name) : std::string_view(name) {}
};

/// One for each value of an enum. In a file it is a table with the values' names.
template <class Enum, class T>
struct Each {
  std::array<T, names_of<Enum>.size()> values{};

  const T& operator[](Enum which) const { return values[index_of(which)]; }
};

struct LookDocument;

/// A value in a file that stays in memory for good, so that looks can point at its text.
struct LookValue {
  const Value& value;
  LookDocument& document;

  std::string_view file() const;
  /// Of a list that is not empty, and has `count` items if that is given.
  std::vector<LookValue> items(size_t count = 0) const;
  size_t choice(std::span<const std::string_view> names) const;
  /// "#rrggbb", or a name from the palette.toml beside the file.
  Colour named_colour(std::string_view name) const;
};

void read_look(const LookValue& from, bool& flag);
/// A count, which is 1 or more.
void read_look(const LookValue& from, int& count);
void read_look(const LookValue& from, float& number);
void read_look(const LookValue& from, std::string_view& text);
void read_look(const LookValue& from, PictureName& picture);
/// One number stands for all of a vector's parts.
void read_look(const LookValue& from, Vec2& vector);
void read_look(const LookValue& from, Vec3& vector);
void read_look(const LookValue& from, Colour& colour);

struct LookField {
  std::string_view name;
  void* place = nullptr;
  void (*read)(const LookValue&, void*) = nullptr;
  bool required = true;
};

void read_fields(const LookValue& from, std::span<const LookField> fields);

template <class T>
LookField look_field(std::string_view name, T& field, bool required) {
  constexpr bool is_optional = requires { field.has_value(); };
  return {name, &field, [](const LookValue& from, void* place) { read_look(from, *static_cast<T*>(place)); },
          required && !is_optional};
}

/// Every key must be there, but for a `std::optional`'s and those of a struct that says `has_defaults`.
template <HasFields T>
void read_look(const LookValue& from, T& object) {
  constexpr bool has_defaults = requires { T::has_defaults; };
  std::array<LookField, field_names<T>.size()> fields;
  size_t count = 0;
  for_each_field(object,
                 [&](std::string_view name, auto& field) { fields[count++] = look_field(name, field, !has_defaults); });
  read_fields(from, fields);
}

template <class Enum, class T>
void read_look(const LookValue& from, Each<Enum, T>& each) {
  std::array<LookField, names_of<Enum>.size()> fields;
  for (size_t index = 0; index < fields.size(); ++index)
    fields[index] = look_field(names_of<Enum>[index], each.values[index], true);
  read_fields(from, fields);
}

template <NamedEnum T>
void read_look(const LookValue& from, T& choice) {
  choice = static_cast<T>(from.choice(names_of<T>));
}

template <class T>
void read_look(const LookValue& from, std::optional<T>& maybe) {
  if (!maybe) maybe = T{};
  read_look(from, *maybe);
}

template <class T>
void read_look(const LookValue& from, std::vector<T>& list) {
  list.clear();
  for (const LookValue& item : from.items()) read_look(item, list.emplace_back());
}

template <class T, size_t count>
void read_look(const LookValue& from, std::array<T, count>& list) {
  size_t index = 0;
  for (const LookValue& item : from.items(count)) read_look(item, list[index++]);
}

/// Reads `text` as if it were the asset at `path`. Throws an Error that names the file, line and key.
void read_looks(std::string_view path, std::string_view text, const LookField& whole);

/// Reads every `Looks` whose path starts so, so that a mistake shows at once and no frame waits for a file.
void load_looks(std::string_view prefix);

class LookFile {
 public:
  LookFile(const LookFile&) = delete;

 protected:
  LookFile(std::string_view path, LookField whole);
  void need() const {
    if (!loaded_) load();
  }

 private:
  friend void load_looks(std::string_view prefix);
  void load() const;

  std::string_view path_;
  LookField whole_;
  mutable bool loaded_ = false;
};

/// A constant at namespace scope, which is read from its asset once.
template <class T>
class Looks : LookFile {
 public:
  explicit Looks(std::string_view path) : LookFile(path, look_field("", looks_, true)) {}

  const T* operator->() const {
    need();
    return &looks_;
  }

 private:
  mutable T looks_{};
};

}  // namespace clew::render
