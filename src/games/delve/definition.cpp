// Joins the rules, files and bots of Blind Corners.
#include "games/delve/definition.hpp"

#include "games/delve/bot/bot.hpp"
#include "games/delve/content_files.hpp"
#include "games/delve/rules/rules.hpp"

namespace clew::delve {

const sim::GameDefinition& definition() {
  static const sim::GameDefinition game{
      .rules = rulebook(),
      .make_bot = make_bot,
      .strategies = {names_of<Strategy>.begin(), names_of<Strategy>.end()},
      .content = {{"items", read_items, describe_items}, {"monsters", read_monsters, describe_monsters}}};
  return game;
}

}  // namespace clew::delve
