// One element of a hand-edited XML file, read leniently and refused with its line and what is allowed.
#pragma once

#include <initializer_list>
#include <map>
#include <span>

#include "content/xml.hpp"
#include "core/fields.hpp"
#include "core/ranged.hpp"

namespace clew::delve {

class Tag {
 public:
  using Words = std::initializer_list<std::string_view>;

  /// Refuses loose text, and attributes and children other than those named.
  Tag(const content::XmlElement& element, Words attributes, Words children = {});

  /// The outermost element, which must be `<name>` and hold at least one `<entry>`.
  static void expect_list(const content::XmlElement& root, std::string_view name, std::string_view entry);

  bool has(std::string_view attribute) const { return element_.attribute(attribute).has_value(); }
  /// With single spaces between its words.
  std::string text(std::string_view attribute, size_t most_letters) const;
  /// Letter case, spaces, hyphens and the spelling "armour" make no difference. `what` names it in an error.
  size_t one_of(std::string_view attribute, std::string_view what, std::span<const std::string_view> words) const;
  bool flag(std::string_view attribute) const;

  template <NamedEnum Enum>
  Enum word(std::string_view attribute, std::string_view what) const {
    return every<Enum>[one_of(attribute, what, names_of<Enum>)];
  }

  template <int32_t least, int32_t most>
  void read(std::string_view attribute, std::string_view what, Ranged<least, most>& number) const {
    number.value = whole(attribute, what, least, most);
  }

  /// Leaves `number` as it is where the attribute is left out.
  template <int32_t least, int32_t most>
  void read_optional(std::string_view attribute, Ranged<least, most>& number) const {
    if (has(attribute)) read(attribute, attribute, number);
  }

  int line() const { return element_.line; }
  [[noreturn]] void refuse(const std::string& cause) const;

 private:
  std::string_view required(std::string_view attribute) const;
  int32_t whole(std::string_view attribute, std::string_view what, int32_t least, int32_t most) const;

  const content::XmlElement& element_;
};

constexpr size_t longest_name = 80;

/// Refuses a name that has been given before.
class Names {
 public:
  void claim(const Tag& tag, std::string_view what, std::string_view name);

 private:
  std::map<std::string, int> first_line_;
};

}  // namespace clew::delve
