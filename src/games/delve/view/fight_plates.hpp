// What a fight's HUD says of the two sides: names, health, wounds, and the monster's knack and stance.
#pragma once

#include "games/delve/view/arena.hpp"
#include "games/delve/view/fight_layout.hpp"

namespace clew::delve {

struct SideWords {
  std::string name;
  Colour colour;
  int32_t max_hp = 1;
  /// Wounds and the like. `note` stands in where there are none.
  std::vector<std::string> states;
  std::string note;
  std::optional<int32_t> focus;
};

struct FightWords {
  SideWords hero, monster;
  bool hero_first = true;
  /// Each is empty where there is none.
  std::string knack, rule, stance, force;
  bool heavy = false;
};

FightWords fight_in_words(const Context& context, const Fight& fight, bool terse);
void draw_fight_plates(const Context& context, const Arena& arena, const FightLayout& layout);

}  // namespace clew::delve
