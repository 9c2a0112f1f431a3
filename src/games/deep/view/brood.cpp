#include "games/deep/view/brood.hpp"

namespace clew::deep {
namespace {

struct BroodLooks {
  render::Drawing egg, hatching, fry;
  render::Curve wait;
  render::Measure orbit_turn, orbit_reach;
  CLEW_FIELDS(egg, hatching, fry, wait, orbit_turn, orbit_reach)
};

const render::Looks<BroodLooks> brood_looks{"games/deep/looks/brood.toml"};

constexpr float wake_step = 0.06F;
constexpr size_t steps_to_first_egg = 13;
constexpr size_t steps_between_eggs = 3;
constexpr float towing_rate = 22;
constexpr float settling_rate = 7;
constexpr float long_hatched = 10;
/// In seconds: a fry faces where it will be after this long.
constexpr float look_ahead = 0.2F;
/// In radians. Things that are set this far apart round a circle never line up.
constexpr float golden_angle = 2.4F;

}  // namespace

Brood::Brood(Vec2 leader, Vec2 nest, int carried, int hatched) : nest_(nest), wake_{leader}, string_(carried, leader) {
  while (std::ssize(fry_) < hatched) fry_.push_back({place_of_fry(fry_.size(), long_hatched), long_hatched});
}

Vec2 Brood::place_of_fry(size_t index, float age) const {
  const float turn = golden_angle * static_cast<float>(index);
  const float swum = std::max(age, 0.F);
  const render::Inputs inputs{{"age", swum}, {"own", std::sin(turn * turn)}, {"wave", turn + swum}};
  return nest_ + along(turn + brood_looks->orbit_turn(inputs)) * brood_looks->orbit_reach(inputs);
}

void Brood::hatch() {
  for (size_t index = 0; index < string_.size(); ++index)
    fry_.push_back({string_[index], -brood_looks->wait(static_cast<float>(index) / string_.size())});
  string_.clear();
}

void Brood::match(int carried, int hatched) {
  if (std::ssize(fry_) < hatched) hatch();
  fry_.resize(hatched, {nest_, 0});
  string_.resize(carried, wake_.front());
}

void Brood::animate(Vec2 leader, float dt) {
  while (glm::distance(wake_.front(), leader) >= wake_step) {
    wake_.push_front(wake_.front() + glm::normalize(leader - wake_.front()) * wake_step);
  }
  wake_.resize(std::min(wake_.size(), steps_to_first_egg + steps_between_eggs * (string_.size() + 1)));
  for (size_t index = 0; index < string_.size(); ++index) {
    const Vec2 goal = wake_[std::min(steps_to_first_egg + index * steps_between_eggs, wake_.size() - 1)];
    string_[index] = approach(string_[index], goal, towing_rate, dt);
  }
  for (size_t index = 0; index < fry_.size(); ++index) {
    Fry& fry = fry_[index];
    fry.age += dt;
    fry.at = approach(fry.at, place_of_fry(index, fry.age), settling_rate, dt);
  }
}

void Brood::draw(const Brush& brush) const {
  for (size_t index = 0; index < string_.size(); ++index)
    brush.draw(brood_looks->egg, string_[index], 0, {{"phase", brush.time * 3 - index * 0.8F}});
  for (size_t index = 0; index < fry_.size(); ++index) {
    const Fry& fry = fry_[index];
    const float heading = render::heading_of(place_of_fry(index, std::max(fry.age, 0.F) + look_ahead) - fry.at);
    if (fry.age < 1) brush.draw(brood_looks->hatching, fry.at, 0, {{"age", fry.age}});
    if (fry.age > 0) brush.draw(brood_looks->fry, fry.at, heading, {{"age", fry.age}, {"seen", brush.lit(fry.at).a}});
  }
}

}  // namespace clew::deep
