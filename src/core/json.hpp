// Values as JSON text.
#pragma once

#include <string>
#include <string_view>

#include "core/error.hpp"
#include "core/value.hpp"

namespace clew {

/// How deeply any file may nest its lists, tables or elements.
constexpr int deepest_nesting = 32;
Error too_deep(int line = 0);

/// On one line.
std::string to_json(const Value& value);

/// Throws an Error, with the line if there are several, for broken JSON or JSON that is nested too deeply.
Value parse_json(std::string_view text);

}  // namespace clew
