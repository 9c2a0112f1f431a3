// What lets a game's state and enums grow, while the runs of its older revisions keep their hashes and their choices.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "core/fields.hpp"

/// After a CLEW_ENUM: how many of its values revision 1 has, then revision 2, and so on up to the last that added one.
/// New values go at the end, and do not compile until their revision is given here.
#define CLEW_ENUM_COUNTS(Name, ...)                                                                  \
  [[maybe_unused]] constexpr auto enum_counts(Name) { return std::to_array<size_t>({__VA_ARGS__}); } \
  static_assert(enum_counts(Name{}).back() == ::clew::names_of<Name>.size(), "a new value needs a new revision")

namespace clew {

/// A field that rules revision `revision` added. It stays out of the hashes of older revisions.
template <int32_t revision, class T>
struct AddedIn {
  T value{};
};

/// The state or tuning of one mode. The other modes leave it empty, and their hashes are as if it were not there.
template <class T>
struct OfMode : std::optional<T> {
  using std::optional<T>::optional;
};

template <NamedEnum T>
inline constexpr auto counts_of = enum_counts(T{});

/// The values of enums that one revision has. Rules that offer or draw among an enum's values ask it first.
class Vocabulary {
 public:
  constexpr explicit Vocabulary(int32_t revision = 1) : revision_(revision) {}

  template <NamedEnum T>
  constexpr size_t count() const {
    return counts_of<T>[std::min(static_cast<size_t>(revision_), counts_of<T>.size()) - 1];
  }

  template <NamedEnum... T>
  constexpr bool has(T... values) const {
    return ((index_of(values) < count<T>()) && ...);
  }

 private:
  int32_t revision_;
};

/// State with a place for each value of an enum. A revision hashes only the places that it has.
template <NamedEnum Enum, class T = int32_t>
struct ByEnum : std::array<T, counts_of<Enum>.back()> {};

}  // namespace clew
