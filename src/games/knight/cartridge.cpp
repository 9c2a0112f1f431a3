// Joins Beetle Knight's rules, bots and view.
#include "games/knight/cartridge.hpp"

#include "games/knight/bot/bot.hpp"
#include "games/knight/bot/tactics.hpp"
#include "games/knight/rules/rules.hpp"

namespace clew::knight {

const stage::Cartridge& cartridge() {
  static const stage::Cartridge game{.rules = rulebook(), .make_bot = make_bot, .strategies = {shield_runner}};
  return game;
}

}  // namespace clew::knight
