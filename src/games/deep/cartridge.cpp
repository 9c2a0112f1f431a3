// Joins Lantern Deep's rules, bots and view.
#include "games/deep/cartridge.hpp"

#include "games/deep/bot/bot.hpp"
#include "games/deep/bot/tricks.hpp"
#include "games/deep/rules/rules.hpp"
#include "games/deep/view/view.hpp"

namespace clew::deep {

const stage::Cartridge& cartridge() {
  static const stage::Cartridge game{.rules = rulebook(),
                                     .make_bot = make_bot,
                                     .strategies = {names_of<Trick>.begin(), names_of<Trick>.end()},
                                     .make_view = make_view};
  return game;
}

}  // namespace clew::deep
