// Joins Beetle Knight's rules and bots.
#include "games/knight/definition.hpp"

#include "games/knight/bot/bot.hpp"
#include "games/knight/bot/tactics.hpp"
#include "games/knight/rules/rules.hpp"

namespace clew::knight {

const sim::GameDefinition& definition() {
  static const sim::GameDefinition game{.rules = rulebook(),
                                        .make_bot = make_bot,
                                        .strategies = {shield_runner, rusher},
                                        .levels_of_modes = {{"descent", descent::deepest_floor}}};
  return game;
}

}  // namespace clew::knight
