// Joins the rules and bots of Ariadne's Keeper.
#include "games/guard/definition.hpp"

#include "games/guard/bot/bot.hpp"
#include "games/guard/bot/tactics.hpp"
#include "games/guard/rules/rules.hpp"

namespace clew::guard {

const sim::GameDefinition& definition() {
  static const sim::GameDefinition game{.rules = rulebook(),
                                        .make_bot = make_bot,
                                        .make_bot_for_two = make_bot_for_two,
                                        .strategies = {sentry, mute, masher, chaser, idler},
                                        .levels_of_modes = {{"siege", siege_days}, {"sisters_siege", siege_days}}};
  return game;
}

}  // namespace clew::guard
