#include "content/script.hpp"

#include <algorithm>
#include <utility>

#include "content/assets.hpp"
#include "content/text_file.hpp"
#include "core/error.hpp"

namespace clew::content {
namespace {

std::vector<std::string> words_of(std::string_view line, int number) {
  std::vector<std::string> words;
  for (line = trimmed(line); !line.empty() && !line.starts_with("//"); line = trimmed(line)) {
    if (line.front() == '"') {
      const size_t end = line.find('"', 1);
      if (end == std::string_view::npos) throw Error("a quotation mark is not closed", number);
      words.emplace_back(line.substr(1, end - 1));
      line.remove_prefix(end + 1);
    } else {
      words.emplace_back(line.substr(0, line.find_first_of(" \t")));
      line.remove_prefix(words.back().size());
    }
  }
  return words;
}

}  // namespace

ScriptLine::ScriptLine(std::string file, int number, std::vector<std::string> words)
    : file_(std::move(file)), number_(number), words_(std::move(words)) {}

bool ScriptLine::number_is_next() const { return !done() && parse_number(words_[next_]).has_value(); }

const std::string& ScriptLine::word() {
  if (done()) fail("the line ends too early");
  return words_[next_++];
}

float ScriptLine::number() {
  const std::string& text = word();
  const std::optional<double> value = parse_number(text);
  if (!value) fail("expected a number, found " + in_quotes(text));
  return static_cast<float>(*value);
}

bool ScriptLine::take(std::string_view wanted) {
  if (done() || words_[next_] != wanted) return false;
  ++next_;
  return true;
}

void ScriptLine::expect_end() const {
  if (!done()) fail("unexpected " + in_quotes(words_[next_]));
}

void ScriptLine::fail(const std::string& cause) const { throw Error(cause, number_, file_); }

std::vector<ScriptLine> parse_script(std::string_view bytes, std::string_view file) {
  return in_file(file, [&] {
    const std::string text = decode_text(bytes);
    std::vector<ScriptLine> lines;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
      std::vector<std::string> words = words_of(line, ++number);
      if (!words.empty()) lines.emplace_back(std::string(file), number, std::move(words));
    }
    return lines;
  });
}

std::vector<ScriptLine> script_asset(std::string_view path) { return parse_script(asset(path), path); }

}  // namespace clew::content
