// How Descent's hazards, events and gauges look.
#pragma once

#include "render/scene/sprites.hpp"
#include "stage/hud/banner.hpp"
#include "stage/hud/layout.hpp"
#include "stage/lighting/light_look.hpp"
#include "stage/view/effects.hpp"

namespace clew::knight::descent {

struct Looks {
  render::Sprites spun_web, ripple, shadow, returned_ball, tangle;
  render::Placing puffball, fuse;
  render::Wash fuse_glow;
  stage::LightLook fuse_light;
  stage::Cue glanced, parried, chain_broken, fuse_lit, burst, crumbled, web, splash, fall, enraged, moulted, feat;
  stage::WordsLook time_won;
  stage::Panel chain, charms, queen;
  stage::BannerLook banner;
  render::Drawing socket, charm;
  CLEW_FIELDS(spun_web, ripple, shadow, returned_ball, tangle, puffball, fuse, fuse_glow, fuse_light, glanced, parried,
              chain_broken, fuse_lit, burst, crumbled, web, splash, fall, enraged, moulted, feat, time_won, chain,
              charms, queen, banner, socket, charm)
};

inline const render::Looks<Looks> looks{"games/knight/looks/descent.toml"};

}  // namespace clew::knight::descent
