#include "games/delve/view/decorations.hpp"
#include "ui/transcript.hpp"

namespace clew::delve {
namespace {

constexpr float hero_height = 440;
constexpr float panel_rise = 18;

}  // namespace

void open_panel(const Context& context, Rect screen, Rect panel, float age, Colour rim) {
  Canvas& canvas = context.canvas;
  if (context.ui.transcript != nullptr) context.ui.transcript->cover();
  const float presence = decorations->panel_arrival(age);
  canvas.fade(presence);
  // Only what the panel leaves showing is dimmed.
  const Rect hole = panel.inset(2 * margin);
  constexpr std::array<Vec2, 5> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
  for (size_t side = 0; side + 1 < corners.size(); ++side) {
    const auto spot = [&](Rect of, size_t corner) {
      return render::Spot{of.at(corners[corner].x, corners[corner].y), decorations->round_a_panel};
    };
    canvas.triangles(std::array{spot(screen, side), spot(screen, side + 1), spot(hole, side + 1), spot(screen, side),
                                spot(hole, side + 1), spot(hole, side)});
  }
  canvas.translate({0, panel_rise * (1 - presence)});
  context.draw(decorations->panel, panel, {{"rim", rim}});
}

Rect with_ribbon(Rect panel, Rect screen) {
  return panel.inset(0, -ribbon_height / 4).shifted({0, -ribbon_height / 4}).clipped(screen);
}

void draw_rays(const Context& context, Vec2 centre, float reach, Colour colour) {
  constexpr int rays = 12;
  for (int ray = 0; ray < rays; ++ray) {
    const float heading = context.time * 0.25F + tau * static_cast<float>(ray) / rays;
    context.canvas.triangles(
        std::array<render::Spot, 3>{{{centre, colour},
                                     {centre + along(heading) * reach, faded(colour, 0)},
                                     {centre + along(heading + pi / rays) * reach, faded(colour, 0)}}});
  }
}

void draw_sparkles(const Context& context, Rect room, int count, Colour colour, float age) {
  Random random;
  for (int sparkle = 0; sparkle < count; ++sparkle) {
    const Vec2 rest = room.at(uniform(random), glm::fract(0.618F * static_cast<float>(sparkle)));
    const float start = uniform(random);
    const float life = glm::fract(start + age * decorations->sparkle_rates.pick(random));
    context.draw(decorations->sparkle, glm::mix(room.centre(), rest, ease_out(progress(age, 0, 0.7F))),
                 {{"life", life}, {"size", decorations->sparkle_sizes.pick(random) * arch(life)}, {"colour", colour}});
  }
}

void draw_ribbon(const Context& context, Vec2 centre, float widest, const std::string& words, Colour colour,
                 float age) {
  Canvas& canvas = context.canvas;
  const auto saved = canvas.save();
  const float half =
      std::min(decorations->ribbon.text_width(canvas, {{"title", words}}) / 2, widest / 2 - decorations->ribbon_ends);
  const ui::Transcript::Passage heading(context.ui.transcript, words, ui::Role::heading);
  canvas.translate(centre);
  canvas.scale({decorations->unrolling(age), 1});
  context.draw(decorations->ribbon, Rect{}, {{"title", words}, {"half", half}, {"colour", colour}, {"age", age}});
}

void draw_alcove(const Context& context, Rect box, Vec2 source, Colour colour) {
  Canvas& canvas = context.canvas;
  const auto saved = canvas.save();
  context.draw(decorations->alcove, box, {{"colour", colour}});
  canvas.clip(box.inset(1));
  draw_rays(context, source, std::min(box.w * 0.55F, box.h * 1.3F), decorations->alcove_rays({{"colour", colour}}));
}

void draw_hero_standing(const Context& context, const Hero& hero, const HeroPose& pose, Vec2 feet, float height) {
  const auto saved = context.canvas.save();
  context.canvas.translate(feet);
  context.canvas.scale(height / hero_height);
  context.draw(decorations->hero_shadow, Rect{});
  draw_hero(context, hero, pose, {});
}

}  // namespace clew::delve
