// Reads TOML into a Value whose parts know their lines.
#pragma once

#include <string_view>

#include "core/value.hpp"

namespace clew::content {

constexpr size_t largest_toml = size_t{1} << 20;

/// `bytes` may be in any encoding that decode_text takes. Keys are lower-cased, and come in the file's order.
Value parse_toml(std::string_view bytes);

Value toml_asset(std::string_view path);

}  // namespace clew::content
