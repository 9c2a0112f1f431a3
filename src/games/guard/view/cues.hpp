// What is heard and what flies about for a moment: dust, hearts, stars and words.
#pragma once

#include <vector>

#include "games/guard/view/look.hpp"
#include "stage/view/effects.hpp"

namespace clew::guard {

struct Cues {
  stage::Cue hoof, knelt, lost, roared, out_of_breath, scared, shaken, dashed, wall_broken, grapes, figs, water, dug,
      rustle, fallen, snared, stunned, passage_found, his_tunnel, their_tunnel, dusk, routed, rout, conch, geese,
      startled, feat;
  stage::WordsLook missed, points, rout_points, praise_cost;
  std::vector<render::Burst> charging, hurrying, fleeing, vanishing, singing, twinkling;
  render::Burst adoring, roar_dust, wall_dust;
  CLEW_FIELDS(hoof, knelt, lost, roared, out_of_breath, scared, shaken, dashed, wall_broken, grapes, figs, water, dug,
              rustle, fallen, snared, stunned, passage_found, his_tunnel, their_tunnel, dusk, routed, rout, conch,
              geese, startled, feat, missed, points, rout_points, praise_cost, charging, hurrying, fleeing, vanishing,
              singing, twinkling, adoring, roar_dust, wall_dust)
};

inline const render::Looks<Cues> cues{"games/guard/looks/cues.toml"};

/// For something that a player does. The other player's deed is heard from where it happens, and jolts nothing.
void play_deed(stage::Effects& effects, bool is_own, const stage::Cue& cue, Vec2 at, const std::string& words = {});

}  // namespace clew::guard
