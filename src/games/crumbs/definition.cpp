// Joins the rules and the bot of Crumbs.
#include "sim/definition.hpp"

#include "games/crumbs/bot/bot.hpp"
#include "games/crumbs/rules/rules.hpp"

namespace clew::crumbs {

const sim::GameDefinition& definition() {
  static const sim::GameDefinition game{.rules = rulebook(), .make_bot = make_bot};
  return game;
}

}  // namespace clew::crumbs
