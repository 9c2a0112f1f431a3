#include "core/text.hpp"

#include <utf8/unchecked.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <iterator>

namespace clew {
namespace {

bool is_control(char32_t letter) { return letter < U' ' || (letter >= 0x7F && letter < 0xA0); }

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::array<std::string_view, 5> blanks{" ", "\t", "\r", "\n", "\xC2\xA0"};
  for (size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view blank : blanks) {
      if (text.starts_with(blank)) text.remove_prefix(blank.size());
      if (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
  }
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::string in_quotes(std::string_view text) {
  constexpr int most_letters = 60;
  std::string shown = "\"";
  for (int count = 0; !text.empty() && count < most_letters; ++count) {
    const char32_t letter = take_letter(text).value_or(replacement_letter);
    append_letter(shown, is_control(letter) ? U'?' : letter);
  }
  return shown + (text.empty() ? "\"" : "...\"");
}

std::optional<int64_t> parse_whole(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::optional<double> parse_number(std::string_view text) {
  // The browser's standard library has no from_chars for doubles. Clew never leaves the "C" locale.
  const std::string digits(trimmed(text));
  if (digits.empty() || digits.find_first_not_of("0123456789+-.eE") != std::string::npos) return std::nullopt;
  char* end = nullptr;
  const double value = std::strtod(digits.c_str(), &end);
  if (*end != '\0' || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::optional<char32_t> take_letter(std::string_view& text) {
  constexpr size_t longest_letter = 4;
  const std::string_view head = text.substr(0, longest_letter);
  if (utf8::find_invalid(head.begin(), head.end()) == head.begin()) {
    text.remove_prefix(1);
    return std::nullopt;
  }
  const char* after = text.data();
  const char32_t letter = utf8::unchecked::next(after);
  text.remove_prefix(after - text.data());
  return letter;
}

void append_letter(std::string& text, char32_t letter) { utf8::unchecked::append(letter, std::back_inserter(text)); }

void drop_last_letter(std::string& text) {
  while (!text.empty() && (text.back() & 0xC0) == 0x80) text.pop_back();
  if (!text.empty()) text.pop_back();
}

std::string typeable(std::string_view text, size_t most_letters) {
  std::string kept;
  while (!text.empty() && most_letters > 0) {
    const std::optional<char32_t> letter = take_letter(text);
    if (!letter || is_control(*letter)) continue;
    append_letter(kept, *letter);
    --most_letters;
  }
  return kept;
}

}  // namespace clew
