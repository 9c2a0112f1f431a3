// What Sisters adds to the result and to the state that programs read, and its checks of a save.
#pragma once

#include "core/value.hpp"
#include "games/guard/rules/state.hpp"

namespace clew::guard::sisters {

void add_to_result(const Deeds& deeds, Value& details);
void add_to_report(const State& state, Value& report);
void validate_sisters(const Config& config, const State& state);

}  // namespace clew::guard::sisters
