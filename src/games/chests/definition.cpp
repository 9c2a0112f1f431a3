// Joins Once Only's rules and bots.
#include "games/chests/definition.hpp"

#include "games/chests/bot/bot.hpp"
#include "games/chests/rules/rules.hpp"

namespace clew::chests {

const sim::GameDefinition& definition() {
  static const sim::GameDefinition game{.rules = rulebook(),
                                        .make_bot = make_bot,
                                        .make_bot_for_two = make_bot_for_two,
                                        .strategies = {wall_follower, clue_blind, take_none, take_all}};
  return game;
}

}  // namespace clew::chests
