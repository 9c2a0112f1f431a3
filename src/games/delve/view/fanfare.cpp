#include "games/delve/view/fanfare.hpp"

namespace clew::delve {
namespace {

constexpr float hero_height = 440;
constexpr float ribbon_tail = 44;
constexpr float ribbon_drop = 11;

}  // namespace

void draw_rays(const Desk& desk, Vec2 centre, float reach, Colour colour) {
  constexpr int rays = 12;
  for (int ray = 0; ray < rays; ++ray) {
    const float heading = desk.time * 0.25F + tau * static_cast<float>(ray) / rays;
    desk.canvas.triangles(
        std::array<render::Spot, 3>{{{centre, colour},
                                     {centre + along(heading) * reach, faded(colour, 0)},
                                     {centre + along(heading + pi / rays) * reach, faded(colour, 0)}}});
  }
}

void draw_sparkles(const Desk& desk, Rect room, int count, Colour colour, float age) {
  const render::Picture star = desk.stage.graphics.art.picture("sprites#spark");
  Random random;
  for (int sparkle = 0; sparkle < count; ++sparkle) {
    const Vec2 rest = room.at(uniform(random), glm::fract(0.618F * static_cast<float>(sparkle)));
    const float life = glm::fract(uniform(random) + age * uniform(random, 0.35F, 0.7F));
    const Vec2 place = glm::mix(room.centre(), rest, ease_out(progress(age, 0, 0.7F))) - Vec2(0, 14 * life);
    desk.canvas.icon(star, place, uniform(random, 16, 36) * arch(life), glm::mix(colour, palette::white, 0.6F));
  }
}

void draw_ribbon(const Desk& desk, Vec2 centre, float widest, const std::string& words, Colour colour, float age) {
  Canvas& canvas = desk.canvas;
  const auto saved = canvas.save();
  const render::TextStyle style = heading(32, palette::night, Align::centre, widest - 2 * (ribbon_tail + margin));
  const float half = std::min(canvas.text_width(words, style) / 2 + 3 * margin, widest / 2 - ribbon_tail);
  constexpr float edge = ribbon_height / 2;
  canvas.translate(centre);
  canvas.scale({std::max(overshoot(progress(age, 0, 0.35F)), 0.01F), 1});
  for (const float side : {-1.F, 1.F}) {
    const auto point = [&](float out, float down) { return Vec2(side * (half + out), down + ribbon_drop); };
    const float flutter = 2 * std::sin(desk.time * 3 + side);
    const std::array tail{point(-20, -edge), point(ribbon_tail, flutter - edge), point(ribbon_tail - 18, flutter),
                          point(ribbon_tail, flutter + edge), point(-20, edge)};
    canvas.polygon(tail, shaded(colour, 0.62F));
    canvas.polygon(std::array{point(-20, edge), point(-20, edge - ribbon_drop), point(0, edge - ribbon_drop)},
                   shaded(colour, 0.3F));
    canvas.stroke(tail, palette::night, 2.5F, true);
  }
  const Rect band = Rect::around({}, {2 * half, ribbon_height});
  canvas.gradient(band, shaded(colour, 1.12F), shaded(colour, 0.85F), 3);
  canvas.frame(band, palette::night, 2.5F, 3);
  canvas.frame(band.inset(5), faded(palette::night, 0.3F), 1);
  canvas.text(words, {}, style);
}

void draw_alcove(const Desk& desk, Rect box, Vec2 source, Colour colour) {
  Canvas& canvas = desk.canvas;
  const auto saved = canvas.save();
  canvas.gradient(box, shaded(colour, 0.1F), shaded(colour, 0.4F), gap);
  canvas.frame(box, faded(colour, 0.5F), 1.5F, gap);
  canvas.clip(box.inset(1));
  draw_rays(desk, source, std::min(box.w * 0.55F, box.h * 1.3F), faded(glm::mix(colour, palette::white, 0.2F), 0.8F));
}

void draw_hero_standing(const Desk& desk, const Hero& hero, const Pose& pose, Vec2 feet, float height) {
  const auto saved = desk.canvas.save();
  desk.canvas.translate(feet);
  desk.canvas.scale(height / hero_height);
  desk.canvas.picture(desk.stage.graphics.art.picture("sprites#shadow"), Rect::around({10, -2}, {300, 66}),
                      rgb(0, 0.7F));
  draw_hero(desk, hero, pose, {});
}

}  // namespace clew::delve
