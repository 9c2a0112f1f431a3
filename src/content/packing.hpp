// Base64 and compression, as links and Tiled's layers use them.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/fields.hpp"

namespace clew::content {

CLEW_ENUM(Compression, none, zlib, gzip, zstd)

std::string to_base64(std::string_view bytes);
/// Skips blanks. Throws for any other letter that is not base64.
std::string from_base64(std::string_view text);

std::string compress(std::string_view bytes, Compression compression);

using TakeBytes = std::function<void(std::string_view)>;

/// Hands the data over a small piece at a time, so `take` can stop what expands too far by throwing.
void expand(std::string_view bytes, Compression compression, const TakeBytes& take);

}  // namespace clew::content
