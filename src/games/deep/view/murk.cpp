#include "games/deep/view/murk.hpp"

#include "maze/grid.hpp"

namespace clew::deep {
namespace {

struct FarLife {
  render::Drawing shape;
  float parallax = 0, spacing = 1;
  Vec2 drift{};
  CLEW_FIELDS(shape, parallax, spacing, drift)
};

/// The file explains the fields.
struct MurkLooks {
  render::Curve sea_strength, life_strength, life_place, splash_clearing, thickness, cloud_growth;
  std::vector<FarLife> life;
  Colour ink{}, sheen{};
  CLEW_FIELDS(sea_strength, life_strength, life_place, splash_clearing, thickness, cloud_growth, life, ink, sheen)
};

const render::Looks<MurkLooks> murk_looks{"games/deep/looks/murk.toml"};

constexpr std::string_view sea_shader = "games/deep/open_sea.glsl";
constexpr std::string_view ink_shader = "games/deep/ink.glsl";
constexpr int noise_size = 128;
constexpr int coarsest_cells = 4;
constexpr int finest_cells = 32;
/// In blocks: further than any screen reaches.
constexpr float endless = 99;
/// The open sea begins this far inside the lantern's reach.
constexpr float shore = 0.5F;
/// It is drawn in so many, to leave out most of the lantern's circle.
constexpr int bands = 7;
/// A cloud's wisps reach this far, in its radii.
constexpr float wisps = 2;

/// Three clouds that repeat, one in each colour.
render::Image cloudy_image() {
  Random random;
  auto sums = maze::Grid<Vec3>::filled(noise_size, noise_size, Vec3(0.5F));
  for (int cells = coarsest_cells; cells <= finest_cells; cells *= 2) {
    auto knots = maze::Grid<Vec3>::filled(cells, cells, Vec3(0));
    for (Vec3& knot : knots.cells) knot = Vec3{uniform(random, -1, 1), uniform(random, -1, 1), uniform(random, -1, 1)};
    for (const Tile texel : sums.area()) {
      const Vec2 exact = place_of(texel) * static_cast<float>(cells) / static_cast<float>(noise_size);
      const Tile low = block_at(glm::floor(exact));
      const Vec2 share = glm::smoothstep(0.F, 1.F, glm::fract(exact));
      const auto row = [&](int y) { return glm::mix(knots[{low.x, y}], knots[{(low.x + 1) % cells, y}], share.x); };
      sums[texel] += glm::mix(row(low.y), row((low.y + 1) % cells), share.y) * (1.3F / cells);
    }
  }
  render::Image image = render::Image::filled({noise_size, noise_size});
  for (const Tile texel : sums.area()) image.at(texel.x, texel.y) = render::to_texel({sums[texel], 1});
  return image;
}

const render::Image& noise_image() {
  static const render::Image image = cloudy_image();
  return image;
}

/// A ring of ink from `inner` to `outer`, whose billows follow from `number`.
struct Ink {
  Vec2 at;
  float inner, outer, left;
  int number;

  void draw(render::Canvas& canvas, const render::Texture& noise, Rect rect) const {
    Random random = Random::stream(number, "ink");
    const Vec2 billows{uniform(random), uniform(random)};
    const auto saved = canvas.save();
    canvas.shade(ink_shader,
                 {{Vec4(rect.at(0, 0) - at, rect.size()), Vec4(billows, inner, outer),
                   Vec4(Vec3(murk_looks->ink), murk_looks->thickness(left)), Vec4(Vec3(murk_looks->sheen), 1 - left)}});
    canvas.picture({&noise}, rect);
  }
};

/// The left and right of a band across the window, without the part between them that the lantern fills.
std::array<Rect, 2> sides_beyond(Halo halo, Rect band) {
  const float radius = std::max(halo.reach - shore, 0.F);
  const float height = std::max(halo.at.y - band.y, band.bottom() - halo.at.y);
  const float half = std::sqrt(std::max(radius * radius - height * height, 0.F));
  const auto within = [&](float width) { return std::clamp(width, 0.F, band.w); };
  return {Rect(band).take_left(within(halo.at.x - half - band.x)),
          Rect(band).take_right(within(band.right() - halo.at.x - half))};
}

void draw_far_life(const Brush& brush, const FarLife& life, Rect window, Halo halo, float strength) {
  const Vec2 shift = life.drift * brush.time + window.centre() * life.parallax;
  const Tile low = block_at((window.at(0, 0) - shift) / life.spacing);
  const Tile size = block_at(window.size() / life.spacing);
  for (const Tile cell : maze::Area{low.x, low.y, size.x + 2, size.y + 2}.grown(1)) {
    Random random = random_for(cell, "far life");
    const Vec2 offset{murk_looks->life_place.pick(random), murk_looks->life_place.pick(random)};
    const Vec2 at = (place_of(cell) + offset) * life.spacing + shift;
    const float seen = strength * murk_looks->life_strength(glm::distance(at, halo.at));
    if (seen <= 0) continue;
    const float own = uniform(random);
    brush.draw(life.shape, at, render::heading_of(life.drift),
               {{"seen", seen}, {"own", own}, {"phase", brush.time + tau * own}});
  }
}

}  // namespace

Murk::Murk() : noise_(noise_image(), {.repeats = true}) {}

void Murk::rehearse(render::Canvas& canvas) const {
  for (const std::string_view shader : {sea_shader, ink_shader}) {
    canvas.shade(shader);
    canvas.picture({&noise_}, {});
  }
}

void Murk::draw_open_sea(const Brush& brush, Rect window, Halo halo) const {
  const float strength = murk_looks->sea_strength(halo.reach);
  if (strength <= 0) return;
  render::Canvas& canvas = brush.canvas();
  {
    const auto saved = canvas.save();
    canvas.shade(sea_shader,
                 {{Vec4(window.at(0, 0) - halo.at, window.size()), Vec4(halo.at, halo.reach - shore, brush.time),
                   Vec4(Vec3(brush.habitat.water) * strength * brush.graphics.brightness, 0)}});
    for (int band = 0; band < bands; ++band) {
      for (const Rect side : sides_beyond(halo, window.row(band, bands, 0)))
        canvas.picture(render::Picture{&noise_}.cropped(window.share_of(side)), side);
    }
  }
  for (const FarLife& life : murk_looks->life) draw_far_life(brush, life, window, halo, strength);
}

void Murk::draw_splash(const Brush& brush, Rect window, Vec2 fish, float left, int splash) const {
  if (left > 0)
    Ink{fish, murk_looks->splash_clearing(left), endless, left, splash}.draw(brush.canvas(), noise_, window);
}

void Murk::draw_cloud(const Brush& brush, Vec2 at, float radius, float left) const {
  const Ink ink{at, -endless, radius * murk_looks->cloud_growth(left), left, static_cast<int>(at.x * endless)};
  ink.draw(brush.canvas(), noise_, Rect::around(at, Vec2(2 * wisps * radius)));
}

}  // namespace clew::deep
