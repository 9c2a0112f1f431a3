// The reading half of trial_file.hpp.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "catalog/game_list.hpp"
#include "catalog/trial_file.hpp"
#include "catalog/trial_parts.hpp"
#include "catalog/trials.hpp"
#include "catalog/twists.hpp"
#include "content/packing.hpp"
#include "content/text_file.hpp"
#include "content/toml.hpp"
#include "core/codec.hpp"
#include "core/text.hpp"
#include "sim/input_coding.hpp"

namespace clew::catalog {
namespace {

using Legend = std::map<char, std::string>;

/// Runs `read`, and gives any error that has no line the one of `value`.
template <class Read>
auto on_line_of(const Value& value, Read read) {
  try {
    return read();
  } catch (const Error& error) {
    if (error.line() > 0) throw;
    throw Error(error.cause(), value.line());
  }
}

void allow_keys(const Value& table, std::initializer_list<std::string_view> keys) {
  detail::refuse_unknown_keys(table, std::span(keys.begin(), keys.size()));
}

/// People type "Ball returned" for ball_returned.
std::string id_in(const Value& value) {
  std::string id = lower_case(trimmed(value.as_text()));
  std::ranges::replace(id, ' ', '_');
  return id;
}

template <class Listed>
const Listed& named_by(const Value& value, const std::vector<Listed>& known, std::string_view what) {
  const auto found = std::ranges::find(known, id_in(value), &Listed::id);
  if (found != known.end()) return *found;
  std::vector<std::string> ids(known.size());
  std::ranges::transform(known, ids.begin(), &Listed::id);
  throw Error(fmt::format("this game and mode have no {} {}; they have: {}", what, in_quotes(value.as_text()),
                          ids.empty() ? "none" : joined(ids)),
              value.line());
}

template <class Listed>
std::vector<std::string> ids_named_by(const Value* list, const std::vector<Listed>& known, std::string_view what) {
  std::vector<std::string> ids;
  if (list == nullptr) return ids;
  for (const Value& item : list->kind() == Value::Kind::text ? Value::List{*list} : list->as_list())
    ids.push_back(named_by(item, known, what).id);
  return ids;
}

/// On one line, with single spaces.
std::string words_in(const Value& table, std::string_view key, size_t most_letters) {
  const Value* value = table.find(key);
  if (value == nullptr) return "";
  std::vector<std::string_view> lines = split(value->as_text(), '\n');
  std::ranges::transform(lines, lines.begin(), trimmed);
  std::erase(lines, "");
  std::string words = typeable(joined(lines, " "), most_letters + 1);
  if (words != typeable(words, most_letters))
    throw Error(fmt::format("the {} is longer than the limit of {} letters", key, most_letters), value->line());
  return words;
}

int32_t whole_in(const Value& table, std::string_view key, int32_t least, int32_t most, int32_t otherwise) {
  const Value* value = table.find(key);
  if (value == nullptr) return otherwise;
  const std::optional<int64_t> quoted =
      value->kind() == Value::Kind::text ? parse_whole(value->as_text()) : std::nullopt;
  return static_cast<int32_t>((quoted ? Value(*quoted).on_line(value->line()) : *value).as_whole(least, most));
}

sim::Goal goal_in(const Value* table, const std::vector<TrialPart>& deeds) {
  constexpr int32_t most_counted = 9999;
  if (table == nullptr) return {};
  allow_keys(*table, {"win", "do", "count", "never", "allow", "score", "last", "within"});
  for (const auto& [number, deed] : {std::pair{"count", "do"}, std::pair{"allow", "never"}}) {
    if (table->find(number) != nullptr && table->find(deed) == nullptr)
      throw Error(fmt::format("{} needs a deed under {}", number, deed), table->at(number).line());
  }
  const auto deed_at = [&](std::string_view key) {
    const Value* id = table->find(key);
    return id != nullptr ? std::optional(named_by(*id, deeds, "deed").deed()) : std::nullopt;
  };
  return {.win = table->find("win") != nullptr && table->at("win").as_flag(),
          .deed = deed_at("do"),
          .count = whole_in(*table, "count", 1, most_counted, 1),
          .never = deed_at("never"),
          .allow = whole_in(*table, "allow", 0, most_counted, 0),
          .score = whole_in(*table, "score", 0, INT32_MAX / 2, 0),
          .last = whole_in(*table, "last", 0, sim::longest_goal_seconds, 0),
          .within = whole_in(*table, "within", 0, sim::longest_goal_seconds, 0)};
}

Legend legend_in(const Value* table, const std::vector<TrialPart>& pieces) {
  Legend legend;
  if (table == nullptr) return legend;
  for (const auto& [letter, kind] : table->as_map()) {
    if (letter.size() != 1 || legend_letters.find(letter[0]) == std::string_view::npos)
      throw Error(
          "a legend's key is one letter from a to z or a digit, but not s or e; " + in_quotes(letter) + " is not",
          kind.line());
    legend[letter[0]] = named_by(kind, pieces, "piece").id;
  }
  return legend;
}

/// Returns the line of each row. The rows start on the line after the opening quotes.
std::vector<int> read_rows(const Value& drawing, const Legend& legend, TrialFile& file) {
  std::vector<int> lines;
  int line = drawing.line();
  for (const std::string_view drawn : split(drawing.as_text(), '\n')) {
    ++line;
    std::string row = lower_case(trimmed(drawn));
    if (row.empty()) continue;
    for (int32_t x = 0; x < std::ssize(row); ++x) {
      char& letter = row[x];
      if (legend.contains(letter)) {
        file.trial.pieces.push_back({legend.at(letter), x, static_cast<int32_t>(lines.size())});
      } else if (std::string_view("#. se").find(letter) == std::string_view::npos) {
        throw Error(fmt::format("{} in column {} is not in the legend",
                                in_quotes(typeable(trimmed(drawn).substr(x), 1)), x + 1),
                    line);
      }
      letter = letter == '#' ? '#' : letter == 's' ? 'S' : letter == 'e' ? 'E' : '.';
    }
    if (!lines.empty() && row.size() != file.maze.front().size())
      throw Error(fmt::format("this row has {} blocks, and the first has {}", row.size(), file.maze.front().size()),
                  line);
    file.maze.push_back(std::move(row));
    lines.push_back(line);
  }
  return lines;
}

sim::InputLog proof_in(const Value& text) {
  constexpr size_t largest_packed = size_t{1} << 20;
  std::string bytes;
  content::expand(content::from_base64(text.as_text()), content::Compression::zlib, [&](std::string_view piece) {
    require(bytes.append(piece).size() <= largest_packed, "the replay is larger than the limit of 1 MB");
  });
  sim::InputLog proof = sim::unpack_inputs(bytes);
  require(proof.size() <= longest_proof, "the replay is longer than the limit of 15 minutes");
  return proof;
}

const Value& needed(const Value& table, std::string_view key, std::string_view example) {
  const Value* value = table.find(key);
  if (value == nullptr) throw Error(fmt::format("it has no {}: add a line such as {}", key, example));
  return *value;
}

const sim::GameDefinition& read_game(const Value& table, TrialFile& file) {
  if (whole_in(table, "clew_trial", 1, INT16_MAX, trial_version) > trial_version)
    throw Error::unknown("it was made by a later Clew", table.at("clew_trial").line());
  const Value& id = needed(table, "game", fmt::format("game = \"{}\"", games().front()->rules.id));
  const sim::GameDefinition& game = *on_line_of(id, [&] { return &game_named(id_in(id)); });
  file.game = game.rules.id;
  file.revision = whole_in(table, "revision", 1, game.rules.latest(), game.rules.latest());
  file.mode = game.rules.revision(file.revision).modes.front();
  if (const Value* mode = table.find("mode")) {
    file.mode = id_in(*mode);
    on_line_of(*mode, [&] { game.rules.require_mode(file.revision, file.mode); });
  }
  // TOML's numbers stop at 2^63, so a larger seed is in quotes.
  if (const Value* seed = table.find("seed"))
    file.seed = seed->kind() == Value::Kind::text ? decoded<Seed>(*seed) : seed->as_whole(0, INT64_MAX);
  return game;
}

/// With the lines that errors found later, by the rules, belong to.
struct TrialReading {
  TrialFile file;
  Value table;
  std::vector<int> row_lines;
};

TrialReading read_parts(std::string_view bytes) {
  require(bytes.size() <= largest_trial_file, "larger than the limit of 256 KB");
  TrialReading reading{.table = content::parse_toml(bytes)};
  const Value& table = reading.table;
  TrialFile& file = reading.file;
  const sim::GameDefinition& game = read_game(table, file);
  allow_keys(table, {"clew_trial", "game", "mode", "revision", "seed", "title", "story", "twists", "kit", "maze",
                     "legend", "tuning", "goal", "bronze", "silver", "gold", "maker"});
  const auto parts = [&](PartKind kind) { return trial_parts(game, file.mode, kind); };
  file.trial.title = words_in(table, "title", longest_title);
  file.trial.story = words_in(table, "story", longest_story);
  file.twists = ids_named_by(table.find("twists"), twists_of(game, file.revision, file.mode), "twist");
  file.trial.kit = ids_named_by(table.find("kit"), parts(PartKind::kit), "kit");
  if (const Value* tuning = table.find("tuning")) file.tuning = tuning->as_map();
  const Legend legend = legend_in(table.find("legend"), parts(PartKind::piece));
  if (const Value* drawing = table.find("maze")) reading.row_lines = read_rows(*drawing, legend, file);

  const std::vector<TrialPart> deeds = parts(PartKind::deed);
  file.trial.goal = goal_in(&needed(table, "goal", "[goal], and under it win = true"), deeds);
  for (size_t index = 0; index < file.trial.medals.size(); ++index)
    file.trial.medals[index] = goal_in(table.find(names_of<sim::Medal>[index + 1]), deeds);

  if (const Value* maker = table.find("maker")) {
    allow_keys(*maker, {"name", "replay"});
    file.maker = words_in(*maker, "name", longest_maker);
    if (const Value* replay = maker->find("replay"))
      file.proof = on_line_of(*replay, [&] { return proof_in(*replay); });
  }
  return reading;
}

/// Adds the parts one at a time, so that whatever the rules refuse is blamed on the part that brought it.
void require_playable(const TrialReading& reading) {
  const TrialFile& file = reading.file;
  const auto line_of = [&](std::string_view key) {
    const Value* value = reading.table.find(key);
    return value != nullptr ? *value : reading.table.at("game");
  };
  sim::Trial goals{.goal = file.trial.goal, .medals = file.trial.medals};
  on_line_of(line_of("goal"), [&] { goals.validate({}); });
  on_line_of(line_of("tuning"), [&] { return tuned_setup(file); });
  try {
    setup_of(file);
  } catch (const Error& error) {
    const bool of_row = error.line() > 0 && error.line() <= std::ssize(reading.row_lines);
    throw Error(error.cause(), of_row ? reading.row_lines[error.line() - 1] : line_of("maze").line());
  }
}

}  // namespace

bool is_trial_file(std::string_view bytes) {
  try {
    return bytes.size() <= largest_trial_file && !bytes.starts_with("clew ") &&
           lower_case(content::decode_text(bytes)).find("clew_trial") != std::string::npos;
  } catch (const Error&) {
    return false;
  }
}

TrialFile read_trial_draft(std::string_view bytes) { return read_parts(bytes).file; }

TrialFile read_trial(std::string_view bytes) {
  TrialReading reading = read_parts(bytes);
  require_playable(reading);
  return std::move(reading.file);
}

}  // namespace clew::catalog
