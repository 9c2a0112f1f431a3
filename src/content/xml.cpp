#include "content/xml.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <pugixml.hpp>

#include "content/text_file.hpp"
#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace clew::content {
namespace {

constexpr size_t most_attributes = 64;

bool same_name(std::string_view written, std::string_view wanted) {
  return written.size() == wanted.size() && (written == wanted || lower_case(written) == wanted);
}

std::string_view cause_of(pugi::xml_parse_status status) {
  switch (status) {
    case pugi::status_bad_pi: return "a broken <?...?> declaration";
    case pugi::status_bad_comment: return "a broken comment";
    case pugi::status_bad_cdata: return "a broken CDATA section";
    case pugi::status_bad_doctype: return "a broken DOCTYPE";
    case pugi::status_bad_start_element: return "a broken opening tag";
    case pugi::status_bad_attribute: return "a broken attribute: write name=\"value\", with straight quotes";
    case pugi::status_bad_end_element: return "a broken closing tag";
    case pugi::status_end_element_mismatch: return "this closing tag does not match the element that is open";
    case pugi::status_out_of_memory: return "too large for the memory there is";
    default: return "a \"<\" that starts no tag: write &lt; for the sign itself";
  }
}

[[noreturn]] void refuse(std::string_view text, const pugi::xml_parse_result& result) {
  const size_t last = text.find_last_not_of(" \t\n");
  const auto offset = static_cast<size_t>(result.offset);
  const bool cut = offset >= last || text.find('>', offset) == std::string_view::npos;
  if (cut) throw Error("the XML ends too early: the file is cut short, or a tag is not closed", line_at(text, last));
  throw Error(std::string(cause_of(result.status)), line_at(text, offset));
}

/// Copies pugixml's tree in the file's order, counting lines as it goes.
class Copier {
 public:
  explicit Copier(std::string_view text) : text_(text) {}

  int line_of(const pugi::xml_node& node) {
    const size_t offset = text_.find_first_not_of(" \t\n", static_cast<size_t>(node.offset_debug()));
    line_ += line_at(text_.substr(counted_), offset - counted_) - 1;
    counted_ = std::min(offset, text_.size());
    return line_;
  }

  XmlElement copy(const pugi::xml_node& node, int depth) {
    XmlElement element{.name = node.name(), .line = line_of(node)};
    if (depth > deepest_nesting) throw too_deep(line_);
    for (const pugi::xml_attribute& attribute : node.attributes()) {
      if (element.attribute(lower_case(attribute.name()))) {
        throw Error(fmt::format("the attribute {} is given twice", in_quotes(attribute.name())), line_);
      }
      if (element.attributes.size() == most_attributes) {
        throw Error(fmt::format("more than {} attributes in one tag", most_attributes), line_);
      }
      element.attributes.push_back({attribute.name(), attribute.value()});
    }
    for (const pugi::xml_node& child : node.children()) {
      if (child.type() == pugi::node_element) {
        element.children.push_back(copy(child, depth + 1));
      } else {
        element.text += child.value();
      }
    }
    return element;
  }

 private:
  std::string_view text_;
  size_t counted_ = 0;
  int line_ = 1;
};

}  // namespace

bool XmlElement::is(std::string_view wanted) const { return same_name(name, wanted); }

std::optional<std::string_view> XmlElement::attribute(std::string_view wanted) const {
  for (const XmlAttribute& given : attributes) {
    if (same_name(given.name, wanted)) return given.value;
  }
  return std::nullopt;
}

const XmlElement* XmlElement::child(std::string_view wanted) const {
  const auto found = std::ranges::find_if(children, [&](const XmlElement& element) { return element.is(wanted); });
  return found == children.end() ? nullptr : &*found;
}

XmlElement parse_xml(std::string_view bytes) {
  // pugixml takes the last byte for the end of the text, so give it one that does not matter.
  const std::string text = decode_text(bytes) + '\n';
  if (static_cast<size_t>(std::ranges::count(text, '<')) > most_xml_tags) {
    throw Error(fmt::format("more than the limit of {} XML tags", most_xml_tags));
  }
  pugi::xml_document document;
  // As a fragment, stray text and second roots are kept, and so can be refused.
  const pugi::xml_parse_result result =
      document.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_fragment, pugi::encoding_utf8);
  if (!result) refuse(text, result);

  Copier copier(text);
  std::optional<XmlElement> root;
  for (const pugi::xml_node& node : document.children()) {
    if (node.type() != pugi::node_element) {
      if (trimmed(node.value()).empty()) continue;
      throw Error("expected XML, found the text " + in_quotes(trimmed(node.value())), copier.line_of(node));
    }
    if (root) throw Error("a second top-level element: one must hold all the others", copier.line_of(node));
    root = copier.copy(node, 1);
  }
  if (!root) throw Error("the file is empty: it holds no XML element");
  return std::move(*root);
}

}  // namespace clew::content
