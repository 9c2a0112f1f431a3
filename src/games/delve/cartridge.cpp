// Joins the rules, files, bots and view of Blind Corners.
#include "games/delve/cartridge.hpp"

#include "games/delve/bot/bot.hpp"
#include "games/delve/content_files.hpp"
#include "games/delve/rules/rules.hpp"
#include "games/delve/view/view.hpp"

namespace clew::delve {

const stage::Cartridge& cartridge() {
  static const stage::Cartridge game{
      .rules = rulebook(),
      .make_bot = make_bot,
      .strategies = {names_of<Strategy>.begin(), names_of<Strategy>.end()},
      .make_view = make_view,
      .content = {{"items", read_items, describe_items}, {"monsters", read_monsters, describe_monsters}}};
  return game;
}

}  // namespace clew::delve
