// The writing half of trial_file.hpp.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "catalog/trial_file.hpp"
#include "content/packing.hpp"
#include "content/text_file.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "sim/input_coding.hpp"

namespace clew::catalog {
namespace {

/// JSON's text, numbers and lists of them are TOML's too. Its tables are not.
std::string toml_value(const Value& value) {
  std::vector<std::string> items;
  if (value.kind() == Value::Kind::list) {
    for (const Value& item : value.as_list()) items.push_back(toml_value(item));
    return "[" + joined(items) + "]";
  }
  if (value.kind() != Value::Kind::map) return to_json(value);
  for (const auto& [key, item] : value.as_map()) items.push_back(key + " = " + toml_value(item));
  return "{ " + joined(items) + " }";
}

/// A value to a line, under dotted keys.
std::string toml_lines(const Value& table, const std::string& path = "") {
  std::string text;
  for (const auto& [key, value] : table.as_map()) {
    text += value.kind() == Value::Kind::map ? toml_lines(value, path + key + ".")
                                             : fmt::format("{}{} = {}\n", path, key, toml_value(value));
  }
  return text;
}

std::string toml_table(std::string_view name, const Value& table) {
  return table.as_map().empty() ? "" : fmt::format("\n[{}]\n{}", name, toml_lines(table));
}

Value goal_table(const sim::Goal& goal) {
  Value table = Value::map();
  if (goal.win) table.set("win", true);
  if (goal.deed) table.set("do", goal.deed->id).set("count", goal.count);
  if (goal.never) table.set("never", goal.never->id);
  if (goal.never && goal.allow > 0) table.set("allow", goal.allow);
  for (const auto& [key, number] : {std::pair{"score", goal.score}, {"last", goal.last}, {"within", goal.within}}) {
    if (number > 0) table.set(key, number);
  }
  return table;
}

/// Each kind of piece takes the first free letter of its name, or else any.
std::string maze_and_legend(const TrialFile& file) {
  if (file.maze.empty()) return "";
  std::string unused(legend_letters);
  std::map<std::string, char> letters;
  std::vector<std::string> rows = file.maze;
  Value legend = Value::map();
  for (const sim::Piece& piece : file.trial.pieces) {
    if (!letters.contains(piece.kind)) {
      require(!unused.empty(), "it has more than the limit of 34 kinds of piece");
      const size_t own = piece.kind.find_first_of(unused);
      const char letter = letters[piece.kind] = own == std::string::npos ? unused.front() : piece.kind[own];
      std::erase(unused, letter);
      legend.set(std::string(1, letter), piece.kind);
    }
    rows.at(piece.y).at(piece.x) = letters.at(piece.kind);
  }
  return "maze = '''\n" + joined(rows, "\n") + "\n'''\n" + toml_table("legend", legend);
}

std::string maker_table(std::string_view maker, const sim::InputLog& proof) {
  constexpr size_t line_length = 100;
  std::string text = maker.empty() && proof.size() == 0 ? "" : "\n[maker]\nname = " + to_json(maker) + "\n";
  if (proof.size() == 0) return text;
  const std::string coded = content::to_base64(content::compress(pack_inputs(proof), content::Compression::zlib));
  text += "replay = '''\n";
  for (size_t at = 0; at < coded.size(); at += line_length) text += coded.substr(at, line_length) + "\n";
  return text + "'''\n";
}

}  // namespace

std::string write_trial(const TrialFile& file) {
  Value head = Value::map({{"clew_trial", trial_version},
                           {"game", file.game},
                           {"mode", file.mode},
                           {"revision", file.revision},
                           {"seed", file.seed <= INT32_MAX ? Value(file.seed) : Value(std::to_string(file.seed))},
                           {"title", file.trial.title},
                           {"story", file.trial.story}});
  for (const auto& [key, ids] : {std::pair{"twists", &file.twists}, {"kit", &file.trial.kit}}) {
    if (!ids->empty()) head.set(key, Value::List(ids->begin(), ids->end()));
  }
  std::string text = toml_lines(head) + maze_and_legend(file) + toml_table("tuning", file.tuning);
  text += "\n[goal]\n" + toml_lines(goal_table(file.trial.goal));
  for (size_t index = 0; index < file.trial.medals.size(); ++index)
    text += toml_table(names_of<sim::Medal>[index + 1], goal_table(file.trial.medals[index]));
  return text + maker_table(file.maker, file.proof);
}

std::string with_proof(std::string_view bytes, std::string_view maker, const sim::InputLog& proof) {
  TrialFile file = read_trial(bytes);
  file.maker = maker;
  file.proof = proof;
  std::string text = content::decode_text(bytes);
  // A proof holds under one revision of the rules, so a file that names none is told which.
  if (const size_t game = lower_case(text).find("\ngame");
      game != std::string::npos && lower_case(text).find("\nrevision") == std::string::npos)
    text.insert(game, fmt::format("\nrevision = {}", file.revision));
  std::string kept = std::string(trimmed(std::string_view(text).substr(0, lower_case(text).rfind("\n[maker]")))) +
                     "\n" + maker_table(maker, proof);
  try {
    return read_trial(kept) == file ? kept : write_trial(file);
  } catch (const Error&) {
    // The maker's table was not the last.
    return write_trial(file);
  }
}

}  // namespace clew::catalog
