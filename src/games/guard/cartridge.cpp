// Joins the rules, bots and view of Ariadne's Keeper.
#include "games/guard/cartridge.hpp"

#include "games/guard/bot/bot.hpp"
#include "games/guard/bot/tactics.hpp"
#include "games/guard/rules/rules.hpp"
#include "games/guard/view/view.hpp"

namespace clew::guard {

const stage::Cartridge& cartridge() {
  static const stage::Cartridge game{
      .rules = rulebook(), .make_bot = make_bot, .strategies = {sentry, mute, masher, chaser}, .make_view = make_view};
  return game;
}

}  // namespace clew::guard
