// The things of Relics, put into words.
#pragma once

#include "games/delve/rules/relics/incidents.hpp"
#include "games/delve/view/context.hpp"

namespace clew::delve {

/// Of a hero, a relic or an event, from the notebook.
std::string entry_name(const Context& context, std::string_view id);
/// For `ui::paragraph`.
std::string entry_about(const Context& context, std::string_view id);

/// "Arms broken: no blow!"
std::string break_in_words(const Context& context, const LimbBroken& broken);
/// "Bleeding −12"
std::string side_effect_in_words(const Context& context, const SideEffect& effect);
std::string combination_in_words(const Context& context, const Combined& combined);
/// "When you parry: 4 ward"
std::string effect_in_words(const Context& context, const Effect& effect);

struct Terms {
  std::string price, gain;
};
Terms deal_in_words(const Context& context, const Deal& deal);

}  // namespace clew::delve
