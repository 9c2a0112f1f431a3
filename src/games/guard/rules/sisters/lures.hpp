// Admirers who take Phaedra for Ariadne: who does, how they follow her, and when they stop.
#pragma once

#include "games/guard/rules/events.hpp"

namespace clew::guard::sisters {

/// What one who follows her is worth, against one who does not.
constexpr int32_t led_multiple = 2;

/// Fools whoever sees her or hears her call, and wears down the belief of those who follow.
void lure_admirers(Turn& turn);

/// For one who has been following her and stands on a block: picks his next, or has him wait at her heels. False if he
/// has stopped following, and is on his way to Ariadne again.
bool follow_phaedra(Turn& turn, Admirer& admirer);

/// Counts an admirer who is being scared for one of the seats, and gives what he is then worth.
int32_t credit_scare(Sisters& sisters, Admirer& admirer, int32_t points);

/// How many are following her.
int32_t count_train(const Day& day);

}  // namespace clew::guard::sisters
