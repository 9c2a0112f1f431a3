#include "maze_files/text/moving_ai.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "content/text_file.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "maze_files/text/lines.hpp"

namespace clew::maze_files {
namespace {

int64_t whole_in(std::string_view word, std::string_view what, int64_t most, int line) {
  const std::optional<int64_t> whole = parse_whole(word);
  if (whole && *whole >= 0 && *whole <= most) return *whole;
  throw Error(fmt::format("expected {} from 0 to {}, found {}", what, most, in_quotes(word)), line);
}

/// Reads up to the line "map", and gives a map of the size stated.
maze::Walls read_header(Lines& lines, const ReadOptions& options) {
  std::optional<int64_t> width;
  std::optional<int64_t> height;
  while (const std::optional<Line> line = lines.next()) {
    const Words words = words_of(line->text);
    const std::string key = lower_case(words.front());
    if (key == "map" && words.size() == 1) {
      if (!width || !height) throw Error(fmt::format("no {} before \"map\"", width ? "height" : "width"), line->number);
      check_size(*width, *height, options, line->number);
      return maze::Walls::filled(static_cast<int32_t>(*width), static_cast<int32_t>(*height));
    }
    if (key == "width" || key == "height") {
      std::optional<int64_t>& side = key == "width" ? width : height;
      if (side) throw Error(fmt::format("the {} is given twice", key), line->number);
      side = parse_whole(trimmed(line->text).substr(key.size()));
      if (!side) throw Error(fmt::format("expected a whole number after \"{}\"", key), line->number);
    } else if (key != "type" && (width || height)) {
      throw Error("expected type, height, width or map, found " + in_quotes(trimmed(line->text)), line->number);
    }
  }
  throw Error("expected a Moving AI header: the lines type, height, width and map", lines.number());
}

maze::Block block_at(const Line& row, size_t column) {
  switch (row.text[column]) {
    case '.':
    case 'G':
    case 'g':
    case 'S':
    case 's': return maze::Block::floor;
    case '@':
    case 'O':
    case 'o':
    case 'T':
    case 't':
    case 'W':
    case 'w': return maze::Block::wall;
    default: refuse_letter(row, column, "a map is drawn with . G S for floor and @ O T W for wall");
  }
}

constexpr size_t query_fields = 9;

/// The numbers are taken from the end, since a map's name may hold spaces.
Query read_query(const Words& words, int line) {
  if (words.size() < query_fields) {
    throw Error(
        fmt::format("expected 9 fields (bucket, map, width, height, x, y, x, y, length), found {}", words.size()),
        line);
  }
  const auto numbers = std::span(words).last(query_fields - 2);
  if (words.size() > query_fields && parse_whole(words[2])) throw Error("more than 9 fields", line);
  const auto whole = [&](size_t field, std::string_view what, int32_t most) {
    return static_cast<int32_t>(whole_in(numbers[field], what, most, line));
  };
  Query query{.width = whole(0, "a width", largest_side), .height = whole(1, "a height", largest_side), .line = line};
  query.from = {whole(2, "an x", query.width - 1), whole(3, "a y", query.height - 1)};
  query.to = {whole(4, "an x", query.width - 1), whole(5, "a y", query.height - 1)};
  const std::optional<double> optimum = parse_number(numbers.back());
  if (!optimum) throw Error("expected a length, found " + in_quotes(numbers.back()), line);
  query.optimum = *optimum;
  return query;
}

}  // namespace

Reading parse_moving_ai(std::string_view bytes, const ReadOptions& options) {
  const std::string text = content::decode_text(bytes);
  Lines lines(text);
  maze::Walls walls = read_header(lines, options);
  for (int32_t y = 0; y < walls.height; ++y) {
    const std::optional<Line> row = lines.next();
    if (!row) throw Error(fmt::format("the map ends after {} of its {} rows", y, walls.height), lines.number());
    const size_t indent = row->indent();
    const auto length = static_cast<int64_t>(row->text.size() - indent);
    for (int32_t x = 0; x < std::min<int64_t>(length, walls.width); ++x) walls[{x, y}] = block_at(*row, indent + x);
    if (length != walls.width) {
      throw Error(fmt::format("this row has {} blocks, but the width is {}", length, walls.width), row->number);
    }
  }
  if (lines.next()) throw Error(fmt::format("more rows than the height of {}", walls.height), lines.number());
  return {{std::move(walls)}};
}

std::string format_moving_ai(const maze::Layout& layout, const WriteOptions& /*options*/) {
  std::string rows = joined(maze::to_rows(layout.walls), "\n");
  std::ranges::replace(rows, '#', '@');
  return fmt::format("type octile\nheight {}\nwidth {}\nmap\n{}\n", layout.walls.height, layout.walls.width, rows);
}

std::vector<Query> parse_scenario(std::string_view bytes) {
  const std::string text = content::decode_text(bytes);
  std::vector<Query> queries;
  bool begun = false;
  Lines lines(text);
  while (const std::optional<Line> line = lines.next()) {
    const Words words = words_of(line->text);
    if (lower_case(words.front()) == "version") {
      if (words.size() != 2 || parse_number(words.back()) != 1.0) {
        throw Error("expected \"version 1\", found " + in_quotes(trimmed(line->text)), line->number);
      }
      begun = true;
    } else if (begun || (words.size() >= query_fields && parse_whole(words.front()))) {
      // What comes before the version or the first query is a title.
      queries.push_back(read_query(words, line->number));
      begun = true;
    }
  }
  if (!begun) throw Error("expected a scenario: \"version 1\", then a query a line", lines.number());
  return queries;
}

std::vector<Query> read_scenario_file(const std::string& path, const maze::Walls& walls) {
  return in_file(path, [&] {
    std::vector<Query> queries = parse_scenario(content::read_file(path, largest_maze_file));
    for (const Query& query : queries) {
      if (query.width == walls.width && query.height == walls.height) continue;
      throw Error(fmt::format("this query is for a map of {}x{} blocks, but the maze is {}x{}", query.width,
                              query.height, walls.width, walls.height),
                  query.line);
    }
    return queries;
  });
}

}  // namespace clew::maze_files
