#include "content/text_file.hpp"

#include <utf8/checked.h>

#include <algorithm>
#include <cstdint>
#include <iterator>

#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::content {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

std::string from_utf16(std::string_view bytes, bool big_endian) {
  std::u16string units(bytes.size() / 2, 0);
  for (size_t at = 0; at < units.size(); ++at) {
    const auto first = static_cast<uint8_t>(bytes[2 * at]);
    const auto second = static_cast<uint8_t>(bytes[2 * at + 1]);
    units[at] = static_cast<char16_t>(big_endian ? first << 8 | second : second << 8 | first);
  }
  std::string text;
  try {
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  } catch (const utf8::exception&) {
    throw Error("broken UTF-16 text", line_at(text, text.size()));
  }
  if (bytes.size() % 2 != 0) throw Error("the file is cut short in the middle of a letter", line_at(text, text.size()));
  return text;
}

std::string from_windows_1252(std::string_view bytes) {
  constexpr std::u32string_view from_0x80 = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
  std::string text;
  for (const char byte : bytes) {
    const auto code = static_cast<uint8_t>(byte);
    append_letter(text, code >= 0x80 && code < 0xA0 ? from_0x80[code - 0x80] : code);
  }
  return text;
}

std::string to_utf8(std::string_view bytes) {
  const bool one_zero = bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0');
  if (bytes.starts_with("\xFF\xFE") || (one_zero && bytes[1] == '\0')) return from_utf16(bytes, false);
  if (bytes.starts_with("\xFE\xFF") || one_zero) return from_utf16(bytes, true);
  if (bytes.starts_with(utf8_mark)) bytes.remove_prefix(utf8_mark.size());
  return utf8::is_valid(bytes.begin(), bytes.end()) ? std::string(bytes) : from_windows_1252(bytes);
}

void unify_line_ends(std::string& text) {
  size_t kept = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\r') {
      text[kept++] = text[at];
      continue;
    }
    // Converting CRLF a second time leaves CR CR LF, which is still one line end.
    if (text.compare(at, 3, "\r\r\n") != 0 && text.compare(at, 2, "\r\n") != 0) text[kept++] = '\n';
  }
  text.resize(kept);
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  std::string text = to_utf8(bytes);
  while (text.starts_with(utf8_mark)) text.erase(0, utf8_mark.size());
  if (text.ends_with('\x1A')) text.pop_back();  // DOS's end-of-file mark
  if (text.find('\r') != std::string::npos) unify_line_ends(text);
  if (const size_t zero = text.find('\0'); zero != std::string::npos) {
    throw Error("this is not a text file: it holds a zero byte", line_at(text, zero));
  }
  return text;
}

int line_at(std::string_view text, size_t offset) {
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

}  // namespace clew::content
