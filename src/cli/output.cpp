#include "cli/output.hpp"

#include <fmt/core.h>

#include <cstdio>

#include "core/json.hpp"
#include "platform/desktop/system.hpp"

namespace clew::cli {

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::ferror(stdout) != 0) throw OutputFailed();
  // Windows has no line buffering.
  static const bool is_watched = platform::is_terminal(stdout);
  if (is_watched && text.ends_with('\n')) flush_output();
}

void print_line(std::string_view text) {
  print(text);
  print("\n");
}

void print_json(const Value& value) { print_line(to_json(value)); }

void flush_output() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) throw OutputFailed();
}

std::string board_text(const catalog::Board& board) {
  const char* custom = board.custom ? ", custom" : "";
  return fmt::format("{}{}{}{}", board.mode, board.knot > 0 ? fmt::format(", knot {}", board.knot) : "",
                     board.assisted ? ", assisted" : "", board.trial.empty() ? custom : ", trial");
}

void complain(std::string_view text) {
  std::fflush(stdout);
  std::fputs(fmt::format("clew: {}\n", text).c_str(), stderr);
}

void show_progress(std::string_view doing, int64_t done, int64_t total) {
  if (!platform::is_terminal(stderr)) return;
  std::string line = fmt::format("{} {} of {}", doing, done, total);
  if (done >= total) line.assign(line.size(), ' ');
  std::fputs(fmt::format("\r{}\r", line).c_str(), stderr);
}

}  // namespace clew::cli
