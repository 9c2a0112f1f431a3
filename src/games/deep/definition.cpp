// Joins Lantern Deep's rules and bots.
#include "games/deep/definition.hpp"

#include "games/deep/bot/bot.hpp"
#include "games/deep/bot/homecoming/habits.hpp"
#include "games/deep/bot/hunt/seat_bot.hpp"
#include "games/deep/bot/tricks.hpp"
#include "games/deep/rules/rules.hpp"

namespace clew::deep {
namespace {

std::vector<std::string_view> strategy_names() {
  std::vector<std::string_view> names(names_of<Trick>.begin(), names_of<Trick>.end());
  names.insert(names.end(), names_of<Quirk>.begin(), names_of<Quirk>.end());
  return names;
}

}  // namespace

const sim::GameDefinition& definition() {
  static const sim::GameDefinition game{.rules = rulebook(),
                                        .make_bot = make_bot,
                                        .make_bot_for_two = make_hunt_bot,
                                        .strategies = strategy_names(),
                                        .levels_of_modes = {{homecoming_mode, reef_count}}};
  return game;
}

}  // namespace clew::deep
