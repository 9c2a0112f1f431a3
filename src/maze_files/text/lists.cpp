#include "maze_files/text/lists.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace clew::maze_files {
namespace {

constexpr std::string_view openers = "[({";
constexpr std::string_view closers = "])}";

size_t blocks_in(const Table& table) {
  size_t blocks = 0;
  for (const TableRow& row : table.rows) blocks += table.holds_lines ? row.text.size() : row.cells;
  const bool wide =
      std::ranges::any_of(table.rows, [](const TableRow& row) { return row.text.size() >= narrowest_row; });
  return wide && table.rows.size() > 1 ? blocks : 0;
}

/// It knows only brackets, quotes, commas and comments, and so takes the lists of any language.
class ListScanner {
 public:
  ListScanner(std::string_view text, int32_t largest) : rest_(text), largest_(largest) {}

  Table scan() {
    while (!rest_.empty()) take();
    const bool cut = std::any_of(open_.begin() + 1, open_.end(), [&](const List& list) {
      return blocks_in(list.inner) > blocks_in(best_) || blocks_in(list.strings) > blocks_in(best_);
    });
    if (cut) throw Error("the list is never closed: the file may be cut short", line_);
    offer(std::move(open_.front().inner), false);
    if (rival_line_ > 0 && !best_is_ids_ && 2 * rival_blocks_ > blocks_in(best_))
      throw Error("a second list here could be the maze too: keep one in the file", rival_line_);
    return std::move(best_);
  }

 private:
  struct List {
    /// Its own cells, the same as lines of text, and the rows that its inner lists make.
    TableRow row;
    Table strings{.holds_lines = true};
    Table inner;
    bool is_flat = true;
    bool after_cell = false;
    /// Once Only's levels have both "rows" and "ids", and the ids say more.
    bool is_ids = false;
  };

  void take() {
    const char letter = rest_.front();
    List& list = open_.back();
    if (openers.find(letter) != openers.npos) {
      if (std::ssize(open_) > deepest_nesting) throw too_deep(line_);
      list.is_flat = false;
      open_.push_back({.row = {.line = line_}, .is_ids = std::exchange(last_string_, {}) == "ids"});
    } else if (closers.find(letter) != closers.npos) {
      if (open_.size() > 1) close();
    } else if (letter == '\n') {
      ++line_;
    } else if (letter == ',') {
      if (!std::exchange(list.after_cell, false) && list.is_flat) list.row.add("");
    } else if (letter == ':') {
      list.is_flat = false;
    } else if (letter != ' ' && letter != '\t') {
      return take_cell(list);
    }
    rest_.remove_prefix(1);
  }

  bool at_comment(const List& list) const {
    if (rest_.starts_with("//")) return true;
    const auto is_letter = [&](size_t at) { return at < rest_.size() && std::isalpha(uint8_t(rest_[at])) != 0; };
    return rest_.front() == '#' && (open_.size() == 1 || !list.is_flat || (is_letter(2) && is_letter(3)));
  }

  void take_cell(List& list) {
    if (at_comment(list)) return rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
    const char letter = rest_.front();
    const size_t end = letter == '"' || letter == '\'' ? rest_.find_first_of(std::string{letter, '\n'}, 1) : rest_.npos;
    const bool quoted = end != rest_.npos && rest_[end] == letter;
    const size_t length = quoted ? end + 1 : std::min(rest_.find_first_of(", \t\n:[](){}", 1), rest_.size());
    const std::string cell = quoted ? unescaped(rest_.substr(0, length)) : std::string(rest_.substr(0, length));
    rest_.remove_prefix(length);
    last_string_ = quoted ? cell.substr(1, cell.size() - 2) : "";
    list.after_cell = true;
    if (open_.size() == 1 || !list.is_flat || list.row.cells > largest_side) return;
    list.row.add(cell);
    if (quoted) list.strings.rows.push_back({last_string_, line_});
  }

  /// JSON writers spell a block as \u2588.
  static std::string unescaped(std::string_view quoted) {
    if (quoted.front() != '"' || quoted.find('\\') == quoted.npos) return std::string(quoted);
    try {
      return '"' + parse_json(quoted).as_text() + '"';
    } catch (const Error&) {
      return std::string(quoted);
    }
  }

  void close() {
    List list = std::move(open_.back());
    open_.pop_back();
    Table& siblings = open_.back().inner;
    open_.back().after_cell = true;
    const bool has_lines = list.strings.rows.size() == list.row.cells && 2 * list.row.strays > list.row.cells;
    if (!list.is_flat || has_lines) {
      offer(std::move(list.is_flat ? list.strings : list.inner), list.is_ids);
    } else if (list.row.cells >= narrowest_row ? 2 * list.row.strays < list.row.cells || !siblings.rows.empty()
                                               : open_.size() > 1 && !siblings.rows.empty()) {
      siblings.rows.push_back(std::move(list.row));
      if (std::ssize(siblings.rows) > largest_side) check_row_count(std::ssize(siblings.rows), largest_, line_);
    }
  }

  void offer(Table table, bool is_ids) {
    if (blocks_in(table) == 0) return;
    if (!best_is_ids_ && (is_ids || blocks_in(table) > blocks_in(best_))) {
      std::swap(best_, table);
      best_is_ids_ = is_ids;
    }
    if (blocks_in(table) <= rival_blocks_) return;
    rival_blocks_ = blocks_in(table);
    rival_line_ = std::max(table.rows.front().line, best_.rows.front().line);
  }

  std::string_view rest_;
  int32_t largest_;
  int line_ = 1;
  /// The first stands for the file, in which rows may follow each other with no list round them.
  std::vector<List> open_{1};
  std::string last_string_;
  Table best_;
  bool best_is_ids_ = false;
  size_t rival_blocks_ = 0;
  int rival_line_ = 0;
};

}  // namespace

Table find_list(std::string_view text, const ReadOptions& options) {
  if (std::ranges::none_of(openers, [&](char opener) { return text.find(opener) != text.npos; })) return {};
  return ListScanner(text, options.largest).scan();
}

}  // namespace clew::maze_files
