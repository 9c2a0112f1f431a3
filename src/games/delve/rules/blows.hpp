// The arithmetic of one blow.
#pragma once

#include "games/delve/rules/hero.hpp"

namespace clew::delve {

/// With the wounds of the fight that is on.
Fighter hero_in_fight(const Config& config, const State& state);
Fighter monster_in_fight(const Config& config, int32_t level, const Fight& fight);

int32_t agility_of(const FightTuning& tuning, const Fighter& fighter);
/// Both in percent.
int32_t dodge_chance(const FightTuning& tuning, const Fighter& attacker, const Fighter& defender);
int32_t flee_chance(const FightTuning& tuning, const Fighter& hero, const Fighter& monster);
/// The more agile goes first, and the hero on a tie.
bool hero_strikes_first(const FightTuning& tuning, const Fighter& hero, const Fighter& monster);

/// A blow with no luck in it. It does at least 1 damage, unless a parry stops all of it.
Blow plain_blow(const FightTuning& tuning, const Fighter& attacker, const Fighter& defender, Part part, int32_t force,
                bool parried);

/// The same with its power spread and the chance of a dodge.
Blow rolled_blow(const FightTuning& tuning, Fighter attacker, const Fighter& defender, Part part, int32_t force,
                 bool parried, Random& luck);

}  // namespace clew::delve
