#include "maze_files/text/alphabet.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "core/error.hpp"
#include "core/text.hpp"
#include "maze_files/text/drawing.hpp"
#include "maze_files/text/legend.hpp"

namespace clew::maze_files {
namespace {

using Tally = std::map<char32_t, int64_t>;

constexpr std::u32string_view usual_walls = U"#%X@█▓■⬛🧱";
constexpr std::u32string_view wide_floors = U"·░□⬜\u3000";
constexpr std::u32string_view wide_answers = U"•●○∙×←↑→↓";
constexpr uint8_t other_letter = 0x80;
/// By their arms: north is 1, east 2, south 4 and west 8.
constexpr std::array<std::u32string_view, 16> box_letters{
    U"",         U"╵╹",          U"╶╺",          U"└┕┖┗╘╙╚╰",           U"╷╻",          U"│┃║┆┇┊┋╎╏╽╿",
    U"┌┍┎┏╒╓╔╭", U"├┝┞┟┠┡┢┣╞╟╠", U"╴╸",          U"┘┙┚┛╛╜╝╯",           U"─━═┄┅┈┉╌╍╼╾", U"┴┵┶┷┸┹┺┻╧╨╩",
    U"┐┑┒┓╕╖╗╮", U"┤┥┦┧┨┩┪┫╡╢╣", U"┬┭┮┯┰┱┲┳╤╥╦", U"┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬"};
/// Enough to tell the floor's letter, however large the maze.
constexpr int64_t letters_sampled = 20'000;

bool is_among(std::u32string_view letters, char32_t letter) { return letters.find(letter) != letters.npos; }

char32_t next_letter(std::string_view& text) { return take_letter(text).value_or(replacement_letter); }

/// The letter that a line starts and ends with, or 0.
char32_t side_letter(std::string_view text) {
  text = trimmed(text);
  if (text.empty()) return 0;
  std::string_view rest = text;
  const char32_t first = next_letter(rest);
  return !rest.empty() && text.ends_with(text.substr(0, text.size() - rest.size())) ? first : 0;
}

std::pair<char32_t, int64_t> commonest(const Tally& tally) {
  const auto most = std::ranges::max_element(tally, {}, &Tally::value_type::second);
  return most == tally.end() ? std::pair<char32_t, int64_t>{} : std::pair<char32_t, int64_t>(*most);
}

bool is_box_letter(char32_t letter) { return letter >= U'─' && letter <= U'╿'; }

char32_t find_wall(std::span<const Line> lines) {
  const bool dashed = std::ranges::any_of(
      lines, [](const Line& line) { return is_post_row(line.text) && line.text.find('-') != line.text.npos; });
  int64_t usual_rows = 0;
  Tally sides;
  Tally with_hashes;
  for (const Line& line : lines) {
    const std::string_view text = trimmed(line.text);
    const char32_t side = side_letter(text);
    const bool hashed = text.find('#') != text.npos;
    if (side == U'#' || text.starts_with('|') || (dashed && is_post_row(text)) ||
        text.find_first_not_of("#. SsEeGg") == text.npos) {
      ++usual_rows;
    } else if (side != 0 && side != U'.' && !is_box_letter(side)) {
      ++sides[side];
      with_hashes[side] += hashed ? 1 : 0;
    }
  }
  const auto [letter, rows] = commonest(sides);
  const bool is_floor = 2 * with_hashes[letter] >= rows && !is_usual_wall(letter);
  return rows >= 3 && rows > usual_rows && !is_floor ? letter : U'#';
}

/// Another letter than a dot is the floor where it fills much of a maze that has neither dots nor runs of spaces.
char32_t find_floor(std::span<const Line> lines, char32_t wall) {
  Tally tally;
  int64_t letters = 0;
  for (const Line& line : lines) {
    if (side_letter(line.text) != wall || letters > letters_sampled) continue;
    std::string_view text = trimmed(line.text).substr(0, letters_sampled);
    if (text.find('.') != text.npos || text.find("  ") != text.npos) return U'.';
    while (!text.empty()) {
      const char32_t letter = next_letter(text);
      letters += letter != U' ' ? 1 : 0;
      if (letter != wall && letter > U' ' && (letter > 127 || !is_mark(static_cast<char>(letter)))) ++tally[letter];
    }
  }
  const auto [letter, count] = commonest(tally);
  return count >= 5 && 5 * count >= letters && !is_usual_wall(letter) && !is_box_letter(letter) ? letter : U'.';
}

char respelled(char32_t letter, const Alphabet& alphabet) {
  if (letter == alphabet.wall) return '#';
  if (letter == alphabet.floor) return '.';
  if (letter < other_letter) return letter == U'#' ? '*' : static_cast<char>(letter);
  if (is_among(wide_floors, letter)) return '.';
  if (is_among(wide_answers, letter)) return '*';
  const auto box = std::ranges::find_if(box_letters, [&](std::u32string_view set) { return is_among(set, letter); });
  return static_cast<char>(other_letter + (box == box_letters.end() ? 0 : box - box_letters.begin()));
}

}  // namespace

Alphabet find_alphabet(std::span<const Line> lines, const ReadOptions& options) {
  std::string_view named = options.wall;
  const char32_t wall = named.empty() ? find_wall(lines) : next_letter(named);
  require(named.empty(), "in a text maze, --wall takes one letter, not " + in_quotes(options.wall));
  return {wall, find_floor(lines, wall)};
}

bool is_usual_wall(char32_t letter) { return is_among(usual_walls, letter); }

std::string letter_text(char32_t letter) {
  std::string text;
  append_letter(text, letter);
  return in_quotes(text);
}

Respelled::Respelled(std::vector<Line> lines, const Alphabet& alphabet) : lines_(std::move(lines)) {
  const bool usual = alphabet.wall == U'#' && alphabet.floor == U'.';
  const auto is_ascii = [](char letter) { return static_cast<uint8_t>(letter) < other_letter; };
  for (Line& line : lines_) {
    if (usual && std::ranges::all_of(line.text, is_ascii)) continue;
    std::string& text = texts_.emplace_back();
    for (std::string_view rest = line.text; !rest.empty();) text += respelled(next_letter(rest), alphabet);
    line.text = text;
  }
}

unsigned arms_of(char letter) {
  const auto byte = static_cast<uint8_t>(letter);
  return byte > other_letter ? byte - other_letter : 0;
}

}  // namespace clew::maze_files
