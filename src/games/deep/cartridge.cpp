// Joins Lantern Deep's rules, bots and view.
#include "games/deep/cartridge.hpp"

#include "games/deep/bot/bot.hpp"
#include "games/deep/rules/rules.hpp"

namespace clew::deep {

const stage::Cartridge& cartridge() {
  static const stage::Cartridge game{.rules = rulebook(), .make_bot = make_bot};
  return game;
}

}  // namespace clew::deep
