// All that the arcade and the command line know of a game. Each game's folder defines `cartridge()`.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sim/game.hpp"

namespace clew::stage {

class View;
struct Stage;

/// A kind of file, besides tuning, that the rules read and a player may replace: `--items FILE`.
struct ContentKind {
  /// The flag, the key in Setup::content, and the root element of its XML. The game's own is games/<id>/<name>.xml.
  std::string_view name;
  /// Throws an Error with the line.
  Value (*read)(std::string_view bytes);
  /// What `clew check` prints.
  std::string (*describe)(const Value& content);
};

struct Cartridge {
  const sim::Rulebook& rules;
  /// `name` is a skill or one of `strategies`.
  std::unique_ptr<sim::Player> (*make_bot)(std::string_view name, Seed seed);
  /// Bots with one trick, which the balance figures compare with the four skills.
  std::vector<std::string_view> strategies;
  std::unique_ptr<View> (*make_view)(Stage& stage, const sim::Game& game);
  std::vector<ContentKind> content;

  /// "games/<id>/<file>"
  std::string asset_path(std::string_view file) const {
    return "games/" + std::string(rules.id) + "/" + std::string(file);
  }
};

/// The game's own tuning, content and first mode.
sim::Setup standard_setup(const Cartridge& game, Seed seed);

/// Each of these changes a setup, and marks it custom where it then differs. They throw an Error, with the line, and
/// leave the setup as it was, if the game cannot be played so.
void apply_tuning(const Cartridge& game, sim::Setup& setup, const Value& changes);
void apply_content(const Cartridge& game, sim::Setup& setup, const ContentKind& kind, std::string_view bytes);
void apply_maze(const Cartridge& game, sim::Setup& setup, std::vector<std::string> rows);

}  // namespace clew::stage
