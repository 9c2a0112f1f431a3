// How the menu and its pages look.
#pragma once

#include "games/delve/view/context.hpp"

namespace clew::delve {

struct MenuLooks {
  Vec2 largest{}, largest_upright{};
  Drawing tab, showcase, stall, card, halo, slot, caption, purse, price, too_dear, not_offered, species, figures, knack,
      stance, unseen_stance, struck, parried, tally;
  CLEW_FIELDS(largest, largest_upright, tab, showcase, stall, card, halo, slot, caption, purse, price, too_dear,
              not_offered, species, figures, knack, stance, unseen_stance, struck, parried, tally)
};

inline const render::Looks<MenuLooks> menu_looks{"games/delve/looks/menu.toml"};

}  // namespace clew::delve
