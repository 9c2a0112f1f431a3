#include "games/delve/tag.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::delve {
namespace {

std::string plain_word(std::string_view written) {
  std::string word = lower_case(trimmed(written));
  std::erase_if(word, [](char letter) { return letter == ' ' || letter == '-' || letter == '_'; });
  if (word.ends_with("armour")) word.erase(word.size() - 2, 1);
  return word;
}

bool is_among(Tag::Words words, std::string_view written) {
  return std::ranges::find(words, lower_case(written)) != words.end();
}

std::string allowed(Tag::Words words) { return words.size() == 0 ? "none" : joined(words); }

/// Such as xmlns and xsi:schemaLocation, which XML editors add.
bool is_bookkeeping(std::string_view attribute) {
  return attribute == "xmlns" || attribute.find(':') != std::string::npos;
}

}  // namespace

Tag::Tag(const content::XmlElement& element, Words attributes, Words children) : element_(element) {
  const std::string name = lower_case(element.name);
  for (const content::XmlAttribute& given : element.attributes) {
    if (is_among(attributes, given.name) || is_bookkeeping(given.name)) continue;
    refuse(fmt::format("<{}> has no attribute {}; allowed: {}", name, in_quotes(given.name), allowed(attributes)));
  }
  for (const content::XmlElement& child : element.children) {
    if (is_among(children, child.name)) continue;
    throw Error(
        fmt::format("<{}> cannot hold the element {}; allowed: {}", name, in_quotes(child.name), allowed(children)),
        child.line);
  }
  if (!trimmed(element.text).empty()) {
    refuse(fmt::format("<{}> holds the loose text {}; values go in attributes, and notes in <!-- -->", name,
                       in_quotes(trimmed(element.text))));
  }
}

void Tag::expect_list(const content::XmlElement& root, std::string_view name, std::string_view entry) {
  if (!root.is(name)) {
    throw Error(fmt::format("the outermost element is {}; expected <{}>", in_quotes(root.name), name), root.line);
  }
  const Tag list(root, {}, {entry});
  if (root.children.empty()) list.refuse(fmt::format("the list is empty: <{}> needs at least one <{}>", name, entry));
}

void Tag::refuse(const std::string& cause) const { throw Error(cause, line()); }

std::string_view Tag::required(std::string_view attribute) const {
  const std::string_view value = trimmed(element_.attribute(attribute).value_or(""));
  if (value.empty()) refuse(fmt::format("<{}> needs {}=\"...\"", lower_case(element_.name), attribute));
  return value;
}

std::string Tag::text(std::string_view attribute, size_t most_letters) const {
  std::string tidy;
  size_t letters = 0;
  for (std::string_view rest = required(attribute); !rest.empty();) {
    const char32_t letter = take_letter(rest).value_or(replacement_letter);
    const bool blank = letter == U' ' || letter == U'\t' || letter == U'\n' || letter == U'\u00A0';
    if (blank && tidy.ends_with(' ')) continue;
    if (!blank && (letter < U' ' || (letter >= 0x7F && letter < 0xA0))) {
      refuse(fmt::format("the {} holds a control character", attribute));
    }
    if (++letters > most_letters) refuse(fmt::format("the {} is longer than {} letters", attribute, most_letters));
    append_letter(tidy, blank ? U' ' : letter);
  }
  return tidy;
}

size_t Tag::one_of(std::string_view attribute, std::string_view what, std::span<const std::string_view> words) const {
  const std::string_view written = required(attribute);
  const auto found = std::ranges::find(words, plain_word(written));
  if (found == words.end()) refuse(fmt::format("unknown {} {}; allowed: {}", what, in_quotes(written), joined(words)));
  return static_cast<size_t>(found - words.begin());
}

bool Tag::flag(std::string_view attribute) const {
  constexpr std::array<std::string_view, 6> words{"no", "yes", "false", "true", "0", "1"};
  return has(attribute) && one_of(attribute, fmt::format("value for {}", attribute), words) % 2 == 1;
}

int32_t Tag::whole(std::string_view attribute, std::string_view what, int32_t least, int32_t most) const {
  const std::string_view written = required(attribute);
  const std::optional<int64_t> number = parse_whole(written);
  if (!number || *number < least || *number > most) {
    refuse(fmt::format("{} is {}; allowed: a whole number from {} to {}", what, in_quotes(written), least, most));
  }
  return static_cast<int32_t>(*number);
}

void Names::claim(const Tag& tag, std::string_view what, std::string_view name) {
  const auto [first, fresh] = first_line_.emplace(lower_case(name), tag.line());
  if (!fresh) {
    tag.refuse(
        fmt::format("the {} {} is repeated from line {}; each is allowed once", what, in_quotes(name), first->second));
  }
}

}  // namespace clew::delve
