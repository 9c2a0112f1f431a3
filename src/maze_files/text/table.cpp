#include "maze_files/text/table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::maze_files {
namespace {

constexpr char stray_cell = '\1';
/// Room for a numbering, and for the empty rows and columns of a spreadsheet.
constexpr int32_t spare_cells = 100;
constexpr size_t longest_cell = 64;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_quoted(std::string_view text) {
  return text.size() >= 2 && (text.front() == '"' || text.front() == '\'') && text.back() == text.front();
}

/// The cell as one letter, or nothing.
std::string letter_in(std::string_view cell) {
  if (cell.empty()) return " ";
  if (cell.size() > longest_cell) return {};
  std::string_view rest = cell;
  if (take_letter(rest) && rest.empty()) return std::string(cell);
  const std::string word = lower_case(cell);
  if (word == "true" || word == "false") return word == "true" ? "1" : "0";
  const double number = parse_number(cell).value_or(-1);
  if (number < 0 || number > 9 || number != std::floor(number)) return {};
  return std::to_string(static_cast<int>(number));
}

TableRow row_on(const Line& line) {
  TableRow row{.line = line.number};
  const std::string_view held = trimmed(line.text);
  const auto holds = [&](char letter) { return held.find(letter) != held.npos; };
  const char separator = holds(';') ? ';' : holds('\t') ? '\t' : holds(',') ? ',' : holds(' ') ? ' ' : '\0';
  std::string_view rest = separator == '\t' ? line.text : held;
  while (!rest.empty() && row.cells <= largest_side + spare_cells) {
    const size_t length = separator == '\0' ? 1 : std::min(rest.find(separator), rest.size());
    if (separator != ' ' || length > 0) row.add(rest.substr(0, length));
    rest.remove_prefix(std::min(length + (separator == '\0' ? 0 : 1), rest.size()));
  }
  // Letters that stand side by side, or with spaces between, are a text maze's.
  if ((separator == ' ' || separator == '\0') && 2 * row.digits <= row.cells) row.strays = row.cells;
  return row;
}

/// A row with a slip in it is still a row, so that it is reported and not dropped.
bool is_row(const TableRow& row) { return row.cells >= narrowest_row && 2 * row.strays < row.cells - row.empty; }

/// "0,1,2,3", "1 2 3 4" or "A,B,C,D", perhaps after an empty corner.
bool numbers_columns(const TableRow& row) {
  const std::string_view text = trimmed(row.text);
  const auto opens = [&](std::string_view order) { return text.size() >= 3 && order.starts_with(text.substr(0, 8)); };
  return opens("01234567") || opens("12345678") || opens("ABCDEFGH");
}

bool numbers_rows(const std::vector<TableRow>& rows) {
  if (rows.size() < 3 || !rows.front().first) return false;
  for (size_t index = 1; index < rows.size(); ++index) {
    if (!rows[index].first || *rows[index].first - static_cast<int64_t>(index) != *rows.front().first) return false;
  }
  return true;
}

/// Lines that are each one string in quotes, as a spreadsheet or a program's source has them.
Table quoted_lines(std::string_view text) {
  Table table{.holds_lines = true};
  size_t others = 0;
  Lines lines(text);
  while (const std::optional<Line> line = lines.next()) {
    std::string_view held = trimmed(line->text);
    if (held.ends_with(',')) held.remove_suffix(1);
    if (is_quoted(held) && held.find(held.front(), 1) == held.size() - 1) {
      table.rows.push_back({std::string(held.substr(1, held.size() - 2)), line->number});
      check_row_count(std::ssize(table.rows), largest_side, line->number);
    } else if (!table.rows.empty() && lines.number() < table.rows.back().line + 2 && held.find('#') != held.npos) {
      return {};
    } else {
      ++others;
    }
  }
  return table.rows.size() > others ? table : Table{};
}

void check_cells(const TableRow& row, const TableRow& first, bool blank_is_floor) {
  if (row.text.find(stray_cell) != std::string::npos) {
    throw Error(fmt::format("unexpected {} in column {}: a cell holds 0 or 1, an id up to 6, or one letter",
                            in_quotes(row.stray), row.stray_column + 1),
                row.line);
  }
  if (blank_is_floor) return;
  if (const size_t blank = row.text.find(' '); blank != std::string::npos)
    throw Error(fmt::format("block {} of this row is empty", blank + 1), row.line);
  if (row.cells != first.cells) {
    throw Error(
        fmt::format("this row has {} blocks, but the first, on line {}, has {}", row.cells, first.line, first.cells),
        row.line);
  }
}

}  // namespace

void TableRow::add(std::string_view cell) {
  if (cell.size() != 1 || !is_digit(cell.front())) {
    cell = trimmed(cell);
    if (is_quoted(cell)) cell = trimmed(cell.substr(1, cell.size() - 2));
  }
  if (cells == 0) first = parse_whole(cell);
  const std::string letter = cell.size() == 1 ? std::string(cell) : letter_in(cell);
  if (letter.empty()) {
    ++strays;
    stray = cell.substr(0, longest_cell);
    stray_column = cells;
    text += stray_cell;
  } else {
    text += letter;
    digits += is_digit(letter.front()) ? 1 : 0;
    empty += letter.front() == ' ' ? 1 : 0;
  }
  ++cells;
}

Table find_separated(std::string_view text, const ReadOptions& options) {
  Table table = quoted_lines(text);
  if (!table.rows.empty()) return table;
  table.holds_lines = false;
  std::optional<TableRow> note;
  Lines lines(text);
  while (const std::optional<Line> line = lines.next()) {
    TableRow row = row_on(*line);
    const bool blank = row.empty == row.cells;
    if (table.rows.empty() && (!is_row(row) || numbers_columns(row))) continue;
    if (note && is_row(row)) table.rows.push_back(*std::exchange(note, std::nullopt));
    if (is_row(row) || (blank && !note)) {
      table.rows.push_back(std::move(row));
    } else if (!note) {
      // Words in the middle of a table are kept as a stray cell, for `tidy` to name.
      note = {.text = {stray_cell}, .line = line->number, .cells = 1};
      note->stray = trimmed(line->text).substr(0, longest_cell);
    }
    if (std::ssize(table.rows) > largest_side + spare_cells)
      check_row_count(std::ssize(table.rows), options.largest, line->number);
  }
  return table;
}

void tidy(Table& table) {
  std::vector<TableRow>& rows = table.rows;
  const auto is_blank = [](const TableRow& row) { return row.empty == row.cells; };
  const auto drop_first = [&](size_t count) {
    for (TableRow& row : rows) {
      row.cells -= std::min(count, row.cells);
      row.text.erase(0, count);
    }
  };
  std::erase_if(rows, is_blank);
  require(!rows.empty(), "the table is empty");
  if (numbers_rows(rows)) drop_first(1);
  size_t indent = SIZE_MAX;
  for (TableRow& row : rows) {
    for (; row.text.ends_with(' '); --row.cells) row.text.pop_back();
    indent = std::min(indent, row.text.find_first_not_of(' '));
  }
  drop_first(indent);
  const auto holds = [&](char letter) {
    return std::ranges::any_of(rows, [&](const TableRow& row) { return row.text.find(letter) != std::string::npos; });
  };
  const bool blank_is_floor = holds(' ') && !(holds('0') && holds('1'));
  const size_t width = std::ranges::max_element(rows, {}, &TableRow::cells)->cells;
  for (TableRow& row : rows) {
    check_cells(row, rows.front(), blank_is_floor);
    row.text.append(width - row.cells, ' ');
    if (blank_is_floor) std::ranges::replace(row.text, ' ', '.');
  }
}

std::vector<Line> lines_of(const Table& table) {
  std::vector<Line> lines;
  for (const TableRow& row : table.rows) {
    const std::string_view text = row.text;
    if (!trimmed(text).empty()) lines.push_back({text.substr(0, text.find_last_not_of(" \t") + 1), row.line});
  }
  return lines;
}

}  // namespace clew::maze_files
