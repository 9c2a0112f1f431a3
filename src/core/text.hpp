// Small operations on UTF-8 text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clew {

constexpr char32_t replacement_letter = 0xFFFD;

/// Without the spaces, tabs, line ends and no-break spaces round it.
std::string_view trimmed(std::string_view text);

/// Changes A to Z only.
std::string lower_case(std::string_view text);

/// Empty pieces are kept.
std::vector<std::string_view> split(std::string_view text, char separator);

/// "a, b, c"
template <class Words>
std::string joined(const Words& words, std::string_view separator = ", ") {
  std::string text;
  std::string_view before;
  for (const auto& word : words) {
    text.append(before).append(word);
    before = separator;
  }
  return text;
}

/// Someone's text made fit for a one-line message: quoted, shortened and without control characters.
std::string in_quotes(std::string_view text);

/// Both take a leading plus sign and spaces round the number.
std::optional<int64_t> parse_whole(std::string_view text);
std::optional<double> parse_number(std::string_view text);

/// Removes the first letter from `text`, which must not be empty. Nothing for a broken one, which costs one byte.
std::optional<char32_t> take_letter(std::string_view& text);
void append_letter(std::string& text, char32_t letter);
void drop_last_letter(std::string& text);
/// The first `most_letters` of those that could have been typed, which leaves out broken and control characters.
std::string typeable(std::string_view text, size_t most_letters);

}  // namespace clew
