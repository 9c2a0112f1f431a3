// Base64 and compression, as Tiled's layers use them.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "maze_files/options.hpp"

namespace clew::maze_files {

std::string to_base64(std::string_view bytes);
/// Skips blanks. Throws for any other letter that is not base64.
std::string from_base64(std::string_view text);

/// An encoding that is no compression leaves the bytes as they are.
std::string compress(std::string_view bytes, LayerEncoding encoding);

using TakeBytes = std::function<void(std::string_view)>;

/// Hands the data over a small piece at a time, so `take` can stop what expands too far by throwing.
void expand(std::string_view bytes, LayerEncoding encoding, const TakeBytes& take);

}  // namespace clew::maze_files
