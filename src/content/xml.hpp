// Reads XML into a tree of elements that know their lines.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clew::content {

constexpr size_t most_xml_tags = 5'000'000;

struct XmlAttribute {
  std::string name;
  std::string value;
};

/// Names are kept as written, and looked up in any letter case.
struct XmlElement {
  std::string name;
  std::vector<XmlAttribute> attributes;
  /// The text directly inside it, untrimmed, with entities and CDATA resolved.
  std::string text;
  std::vector<XmlElement> children;
  int line = 0;

  /// These take names in lower case.
  bool is(std::string_view wanted) const;
  std::optional<std::string_view> attribute(std::string_view wanted) const;
  /// The first of that name, or null.
  const XmlElement* child(std::string_view wanted) const;
};

/// The root element. `bytes` may be in any encoding that decode_text takes, whatever the declaration says. Throws an
/// Error with the line for XML that is broken, cut short or nested more than `deepest_nesting` levels deep.
XmlElement parse_xml(std::string_view bytes);

}  // namespace clew::content
