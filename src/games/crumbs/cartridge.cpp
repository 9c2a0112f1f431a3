// Joins the rules, the bot and the view of Crumbs.
#include "stage/cartridge.hpp"

#include "games/crumbs/bot/bot.hpp"
#include "games/crumbs/rules/rules.hpp"
#include "games/crumbs/view/view.hpp"

namespace clew::crumbs {

const stage::Cartridge& cartridge() {
  static const stage::Cartridge game{.rules = rulebook(), .make_bot = make_bot, .make_view = make_view};
  return game;
}

}  // namespace clew::crumbs
