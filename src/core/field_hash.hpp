// Hashes anything made of listed fields, without building a Value.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "core/angle.hpp"
#include "core/fields.hpp"
#include "core/hash.hpp"
#include "core/revisions.hpp"

namespace clew {

class FieldHasher {
 public:
  explicit FieldHasher(int32_t revision) : revision_(revision) {}

  uint64_t value() const { return hasher_.value(); }

  template <class T>
  void add(const T& field) {
    if constexpr (HasFields<T>) {
      for_each_field(field, [this](std::string_view /*name*/, const auto& inner) { this->add(inner); });
    } else if constexpr (std::is_base_of_v<Fixed, T> || std::is_same_v<T, Angle>) {
      add(field.raw);
    } else if constexpr (std::is_same_v<T, std::string>) {
      hasher_.add(field);
    } else if constexpr (requires { field.begin(); }) {
      hasher_.add(field.size());
      for (const auto& item : field) add(item);
    } else {
      static_assert(!std::is_floating_point_v<T>, "state holds no floats");
      hasher_.add(static_cast<uint64_t>(static_cast<int64_t>(field)));
    }
  }

  template <class T>
  void add(const std::optional<T>& maybe) {
    add(maybe.has_value());
    if (maybe) add(*maybe);
  }

  template <class... T>
  void add(const std::variant<T...>& either) {
    hasher_.add(either.index());
    std::visit([this](const auto& held) { this->add(held); }, either);
  }

  template <int32_t revision, class T>
  void add(const AddedIn<revision, T>& field) {
    if (revision_ >= revision) add(field.value);
  }

  template <class T>
  void add(const OfMode<T>& field) {
    if (field) add(*field);
  }

  template <class Enum, class T>
  void add(const ByEnum<Enum, T>& items) {
    const size_t count = Vocabulary(revision_).count<Enum>();
    hasher_.add(count);
    for (size_t index = 0; index < count; ++index) add(items[index]);
  }

 private:
  Hasher hasher_;
  int32_t revision_;
};

}  // namespace clew
