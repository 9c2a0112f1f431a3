// Makes a text file read the same however an editor saved it.
#pragma once

#include <string>
#include <string_view>

namespace clew::content {

/// To UTF-8 with "\n" line ends and no byte-order mark. Takes UTF-8, UTF-16 in either order with or without a mark, and
/// CRLF or CR. Bytes that are not UTF-8 are read as Windows-1252, which covers Latin-1. Throws for binary data.
std::string decode_text(std::string_view bytes);

/// The line, counted from 1, that holds byte `offset`.
int line_at(std::string_view text, size_t offset);

}  // namespace clew::content
