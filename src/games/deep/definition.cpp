// Joins Lantern Deep's rules and bots.
#include "games/deep/definition.hpp"

#include "games/deep/bot/bot.hpp"
#include "games/deep/bot/tricks.hpp"
#include "games/deep/rules/rules.hpp"

namespace clew::deep {

const sim::GameDefinition& definition() {
  static const sim::GameDefinition game{
      .rules = rulebook(), .make_bot = make_bot, .strategies = {names_of<Trick>.begin(), names_of<Trick>.end()}};
  return game;
}

}  // namespace clew::deep
