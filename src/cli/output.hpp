// What the commands print.
#pragma once

#include <cstdint>
#include <string_view>

#include <stdexcept>
#include "catalog/board.hpp"
#include "core/value.hpp"

namespace clew::cli {

/// Standard output takes no more. It is no Error, so that nothing which goes on after a bad file goes on after this.
struct OutputFailed : std::runtime_error {
  OutputFailed() : std::runtime_error("cannot write the output") {}
};

/// These four throw OutputFailed.
void print(std::string_view text);
void print_line(std::string_view text);
void print_json(const Value& value);
void flush_output();

/// "story, assisted"
std::string board_text(const catalog::Board& board);

/// "clew: ..." on standard error.
void complain(std::string_view text);

/// A count on standard error, if that is a terminal. It is wiped when `done` reaches `total`.
void show_progress(std::string_view doing, int64_t done, int64_t total);

}  // namespace clew::cli
