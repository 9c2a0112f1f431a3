// The expression in a catalogue's Plural-Forms, which is C's with one variable, n.
#pragma once

#include <cstdint>
#include <string_view>

namespace clew::content {

/// Throws an Error for a rule that is broken or divides by zero.
uint64_t apply_plural_rule(std::string_view rule, uint64_t n);

}  // namespace clew::content
