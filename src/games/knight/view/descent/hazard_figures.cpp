#include "games/knight/view/descent/hazard_figures.hpp"

#include "games/knight/view/descent/looks.hpp"
#include "games/knight/view/warnings.hpp"

namespace clew::knight::descent {
namespace {

void add_fuse(render::Scene& scene, render::Art& art, const Sight& sight, const Fuse& fuse) {
  const float charge = sight.phase(fuse.timer);
  const Vec3 at = on_map(to_vec(fuse.body.position()));
  render::Figure figure{&model(art, fuse.is_bombardier ? "ground/sac" : "ground/puffball"),
                        looks->fuse.at(at, 0, {{"charge", charge}})};
  figure.flash = looks->fuse_glow(charge);
  scene.figures.push_back(figure);
  mark_blast(scene, art, sight.floor(), fuse.body.tile, charge);
}

}  // namespace

void add_hazards(render::Scene& scene, render::Art& art, const Sight& sight, std::vector<stage::Light>& lights) {
  for (const Tile tile : sight.floor().walls.area()) {
    const Ground ground = sight.floor().ground_at(tile);
    if (ground == Ground::plain || !sight.shows(place_of(tile))) continue;
    const Vec3 at = on_map(place_of(tile));
    const auto own = static_cast<float>(tile.x + tile.y);
    const render::Inputs inputs{{"beat", scene.time + own}, {"own", own}};
    if (ground == Ground::puffball) {
      scene.figures.push_back({&model(art, "ground/puffball"), looks->puffball.at(at, 0, inputs)});
      looks->shadow.add_to(scene, art, at);
    }
    if (ground == Ground::cracked_wall) scene.figures.push_back({&model(art, "ground/cracked_wall"), placed(at)});
    if (ground == Ground::web) looks->spun_web.add_to(scene, art, at, inputs);
    if (ground == Ground::water) looks->ripple.add_to(scene, art, at, inputs);
  }
  for (const Fuse& fuse : sight.state.descent->fuses) {
    add_fuse(scene, art, sight, fuse);
    lights.push_back(looks->fuse_light.at(place_of(fuse.body.tile)));
  }
  for (const Ball& ball : sight.state.descent->returned)
    looks->returned_ball.add_to(scene, art, on_map(to_vec(ball.position)));
  if (sight.state.descent->stuck > 0) looks->tangle.add_to(scene, art, on_map(sight.knight()));
}

}  // namespace clew::knight::descent
