// Joins Beetle Knight's rules, bots and view.
#include "games/knight/cartridge.hpp"

#include "games/knight/bot/bot.hpp"
#include "games/knight/bot/tactics.hpp"
#include "games/knight/rules/rules.hpp"
#include "games/knight/view/view.hpp"

namespace clew::knight {

const stage::Cartridge& cartridge() {
  static const stage::Cartridge game{
      .rules = rulebook(), .make_bot = make_bot, .strategies = {shield_runner, rusher}, .make_view = make_view};
  return game;
}

}  // namespace clew::knight
