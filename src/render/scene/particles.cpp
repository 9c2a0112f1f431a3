#include "render/scene/particles.hpp"

namespace clew::render {
namespace {

constexpr size_t most_specks = 1500;

Vec3 random_direction(Random& random) {
  const float height = uniform(random, -1, 1);
  return on_map(along(uniform(random, 0, tau)) * std::sqrt(1 - height * height), height);
}

}  // namespace

void Particles::emit(const Burst& burst, Vec3 at, Vec3 velocity) {
  const Picture picture = art_.picture(burst.picture);
  const auto varied = [&](float value) {
    return burst.count > 1 || burst.scatter > 0 ? value * uniform(random_, 0.6F, 1.3F) : value;
  };
  for (int count = 0; count < burst.count && specks_.size() < most_specks; ++count) {
    const Vec3 way = random_direction(random_) * burst.spread;
    const Sprite sprite{picture,        at + burst.offset + way * varied(burst.scatter), Vec2(varied(burst.size)),
                        burst.colour,   burst.spin != 0 ? uniform(random_, 0, tau) : 0,  burst.glows,
                        burst.lies_flat};
    specks_.push_back({sprite, burst.end_colour.value_or(burst.colour),
                       velocity + burst.thrown + way * varied(burst.speed), burst.pull, burst.growth, burst.drag,
                       uniform(random_, -burst.spin, burst.spin), varied(burst.seconds), 0});
  }
}

void Particles::trickle(const Burst& burst, Vec3 at, float per_second, float dt, Vec3 velocity) {
  for (auto due = static_cast<int>(per_second * dt + uniform(random_, 0, 0.9999F)); due > 0; --due)
    emit(burst, at, velocity);
}

void Particles::animate(float dt) {
  for (Speck& speck : specks_) {
    speck.age += dt;
    speck.velocity = (speck.velocity + speck.pull * dt) * std::exp(-speck.drag * dt);
    speck.sprite.at += speck.velocity * dt;
    speck.sprite.angle += speck.spin * dt;
  }
  std::erase_if(specks_, [](const Speck& speck) { return speck.age >= speck.seconds; });
}

Sprite Particles::Speck::now() const {
  const float life = age / seconds;
  // Slow specks fade in too, or they would pop into sight.
  const float arrival = seconds > 1 ? progress(life, 0, 0.25F) : 1;
  Sprite shown = sprite;
  shown.size *= glm::mix(1.F, growth, growth > 1 ? ease_out(life) : life);
  shown.colour = faded(glm::mix(sprite.colour, end_colour, life), arrival * (1 - progress(life, 0.5F, 1)));
  return shown;
}

void Particles::add_to(Scene& scene) const {
  for (const Speck& speck : specks_) scene.sprites.push_back(speck.now());
}

void Particles::draw(Canvas& canvas) const {
  const Canvas::Saved saved = canvas.save();
  for (const Speck& speck : specks_) {
    const Sprite sprite = speck.now();
    canvas.blend(sprite.glows ? Blend::add : Blend::over);
    canvas.icon(sprite.picture, sprite.at, sprite.size.x, sprite.colour, sprite.angle);
  }
}

}  // namespace clew::render
