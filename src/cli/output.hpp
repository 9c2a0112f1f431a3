// What the commands print.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/value.hpp"

namespace clew::cli {

void print_line(std::string_view text);
void print_json(const Value& value);
/// Throws an Error if standard output could not take everything.
void flush_output();

/// "clew: ..." on standard error.
void complain(std::string_view text);

/// A count on standard error, if that is a terminal. It is wiped when `done` reaches `total`.
void show_progress(std::string_view doing, int64_t done, int64_t total);

}  // namespace clew::cli
