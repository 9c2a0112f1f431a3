#include "games/deep/view/homecoming/signs.hpp"

#include "games/deep/rules/homecoming/egg_string.hpp"
#include "games/deep/rules/homecoming/meddling.hpp"
#include "games/deep/rules/homecoming/senses.hpp"
#include "games/deep/rules/light.hpp"
#include "games/deep/view/portraits.hpp"

namespace clew::deep {
namespace {

using render::Drawing;

struct SwimmerLook {
  Ripple ripple;
  Drawing shadow, jaw;
  Strand body;
  CLEW_FIELDS(ripple, shadow, jaw, body)
};

struct SignLooks {
  Colour dimmest{};
  SwimmerLook barracuda, shark;
  Drawing shrimp, vent, bloom, net, sinking, decoy, glitter, shine, hatchling, scouting, outline, blind;
  render::Each<Awareness, Drawing> marks;
  render::Each<Hatchling, Colour> hatchling_colours;
  CLEW_FIELDS(dimmest, barracuda, shark, shrimp, vent, bloom, net, sinking, decoy, glitter, shine, hatchling, scouting,
              outline, blind, marks, hatchling_colours)
};

const render::Looks<SignLooks> signs{"games/deep/looks/homecoming.toml"};

/// A wider ring would be off the screen.
constexpr Fixed widest_ring = 3_fx;

float in_seconds(Ticks ticks) { return static_cast<float>(ticks) / ticks_per_second; }

void draw_swimmer(const Brush& brush, const Figure& it, const SwimmerLook& look) {
  brush.draw(look.shadow, it.at, it.heading, {{"seen", brush.lit(it.at).a}, {"menace", it.menace}});
  const render::Joints body = look.ripple.along(it.spine, it.stroke, {{"squash", it.squash}});
  const auto lit = [&](Vec2 at) { return glm::max(brush.lit(at), signs->dimmest); };
  if (it.menace > 0) {
    brush.draw(look.jaw, body[1], render::heading_of(body[0] - body[2]),
               {{"lit", lit(body[1])}, {"menace", it.menace}, {"snap", it.since_snap}});
  }
  draw_bent(brush.canvas(), brush.picture(look.body), body, look.body.width({}), lit);
}

void draw_mark(const Brush& brush, const State& state, const Figure& it) {
  const bool marked = is_marked(state, it.creature);
  if (marked) {
    brush.draw(signs->outline, it.at, it.heading,
               {{"seen", 1 - it.presence}, {"stroke", it.stroke}, {"squash", it.squash}});
  }
  const float seen = marked ? 1 : it.presence;
  const Mind& mind = *it.creature.mind;
  if (seen > 0 && it.daze <= 0)
    brush.draw(mind.blind > 0 ? signs->blind : signs->marks[mind.awareness], it.at, 0,
               {{"seen", seen}, {"time", brush.time}});
}

void draw_hatchlings(const Brush& brush, const State& state, const Mood& mood) {
  const Homecoming& run = *state.homecoming;
  float turn = brush.time;
  for (const Hatchling it : run.hatchlings) {
    turn += pi;
    if (it == Hatchling::decoy && run.stay.decoy.left > 0) continue;
    brush.draw(signs->hatchling, mood.fish, turn, {{"colour", signs->hatchling_colours[it]}, {"time", brush.time}});
  }
  if (const std::optional<Point> egg = scouted_egg(state))
    brush.draw(signs->scouting, mood.fish, render::heading_of(to_vec(*egg) - mood.fish), {{"time", brush.time}});
}

}  // namespace

void draw_native(const Brush& brush, const Figure& figure) {
  const Kind kind = figure.creature.kind;
  if (is_hunter(kind)) return draw_swimmer(brush, figure, kind == Kind::shark ? signs->shark : signs->barracuda);
  brush.draw(kind == Kind::vent ? signs->vent : signs->shrimp, figure.at, figure.heading,
             {{"lit", brush.lit(figure.at)}, {"menace", figure.menace}, {"rush", figure.rush}, {"time", brush.time}});
}

std::vector<stage::Lamp> lamps_of(const Stay& stay, const Mood& mood) {
  std::vector<stage::Lamp> lamps;
  lamps.reserve(stay.scattered.size() + 1);
  for (const Passing& egg : stay.scattered) lamps.push_back(egg_lamp(to_vec(egg.at), mood));
  if (stay.decoy.left > 0) lamps.push_back({to_vec(stay.decoy.at), signs->hatchling_colours[Hatchling::decoy]});
  return lamps;
}

void draw_hazards(const Brush& brush, const Reef& reef, const Stay& stay, Rect window, const Mood& mood) {
  const Tile low = block_at(window.at(0, 0));
  const Tile high = block_at(window.at(1, 1));
  for (const Tile block : maze::Area{low.x, low.y, high.x - low.x + 1, high.y - low.y + 1}) {
    const Trap trap = reef.trap_at(block);
    if (!trap.bloom && !trap.net) continue;
    const Colour lit = brush.lit(place_of(block));
    brush.draw(trap.net ? signs->net : signs->bloom, place_of(block), 0,
               {{"lit", lit}, {"seen", lit.a}, {"time", brush.time}});
  }
  for (const Passing& egg : stay.scattered) {
    const Vec2 at = to_vec(egg.at);
    draw_lost_egg(brush, at, mood);
    draw_far_glow(brush, at, mood, brush.lit(at).a);
    brush.draw(signs->sinking, at, 0, {{"seen", brush.lit(at).a}, {"left", in_seconds(egg.left)}});
  }
  if (stay.decoy.left > 0)
    brush.draw(signs->decoy, to_vec(stay.decoy.at), brush.time * tau, {{"left", in_seconds(stay.decoy.left)}});
}

void draw_signs(const Brush& brush, const Murk& murk, const Config& config, const State& state,
                std::span<const Figure> figures, const Mood& mood) {
  const Stay& stay = state.homecoming->stay;
  for (const Passing& cloud : stay.clouds) {
    if (is_lit(config, state, cloud.at))
      murk.draw_cloud(brush, to_vec(cloud.at), to_float(cloud_radius), static_cast<float>(cloud.left) / cloud_ticks);
  }
  draw_hatchlings(brush, state, mood);
  if (stay.glitter > 0)
    brush.draw(signs->glitter, mood.fish, 0, {{"left", in_seconds(stay.glitter)}, {"time", brush.time}});
  if (const Fixed shine = shine_of(config, state); shine > 0_fx && shine < widest_ring)
    brush.draw(signs->shine, mood.fish, brush.time / 2, {{"reach", to_float(shine)}});
  for (const Figure& figure : figures) {
    if (figure.creature.mind) draw_mark(brush, state, figure);
  }
}

}  // namespace clew::deep
