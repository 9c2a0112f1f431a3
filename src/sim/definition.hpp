// All that can be known and played of a game without its picture. Each game's folder defines `definition()`.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sim/game.hpp"

namespace clew::sim {

/// A kind of file, besides tuning, that the rules read and a player may replace: `--items FILE`.
struct ContentKind {
  /// The flag, the key in Setup::content, and the root element of its XML. The game's own is games/<id>/<name>.xml.
  std::string_view name;
  /// Throws an Error with the line.
  Value (*read)(std::string_view bytes);
  /// What `clew check` prints.
  std::string (*describe)(const Value& content);
};

struct GameDefinition {
  const Rulebook& rules;
  /// `name` is a skill or one of `strategies`.
  std::unique_ptr<Player> (*make_bot)(std::string_view name, Seed seed);
  /// The same for a seat of one of the game's own modes for two.
  std::unique_ptr<Player> (*make_bot_for_two)(std::string_view name, Seed seed, Seat seat) = nullptr;
  /// Bots with one trick, which the balance figures compare with the four skills.
  std::vector<std::string_view> strategies;
  std::vector<ContentKind> content;
  /// For a mode that has another number of levels than the rulebook gives.
  std::vector<std::pair<std::string_view, int32_t>> levels_of_modes;

  /// "games/<id>/<file>"
  std::string asset_path(std::string_view file) const {
    return "games/" + std::string(rules.id) + "/" + std::string(file);
  }
};

}  // namespace clew::sim
