// Reads the plain line-by-line files that hold models, music and scenes: words, numbers and "quoted text".
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/fields.hpp"
#include "core/text.hpp"

namespace clew::content {

/// One line's words, taken from left to right. Every mistake throws an Error with the file and line.
class ScriptLine {
 public:
  ScriptLine(std::string file, int number, std::vector<std::string> words);

  bool done() const { return next_ == words_.size(); }
  bool number_is_next() const;

  const std::string& word();
  float number();
  /// Takes the next word only if it is `wanted`.
  bool take(std::string_view wanted);

  template <NamedEnum T>
  T choice() {
    const std::string& name = word();
    const std::optional<T> value = from_name<T>(name);
    if (!value) fail("expected one of " + joined(names_of<T>) + ", found " + in_quotes(name));
    return *value;
  }

  void expect_end() const;
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  std::string file_;
  int number_;
  std::vector<std::string> words_;
  size_t next_ = 0;
};

/// Leaves out blank lines, and comments, which run from "//" to the line's end.
std::vector<ScriptLine> parse_script(std::string_view bytes, std::string_view file);

std::vector<ScriptLine> script_asset(std::string_view path);

}  // namespace clew::content
