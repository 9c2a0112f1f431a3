// Joins Once Only's rules, bots and view.
#include "games/chests/cartridge.hpp"

#include "games/chests/bot/bot.hpp"
#include "games/chests/rules/rules.hpp"
#include "games/chests/view/view.hpp"

namespace clew::chests {

const stage::Cartridge& cartridge() {
  static const stage::Cartridge game{
      .rules = rulebook(), .make_bot = make_bot, .strategies = {wall_follower}, .make_view = make_view};
  return game;
}

}  // namespace clew::chests
