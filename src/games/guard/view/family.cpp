#include "games/guard/view/family.hpp"

#include "games/guard/rules/admirers.hpp"
#include "games/guard/rules/minotaur.hpp"
#include "games/guard/rules/refusal.hpp"
#include "games/guard/view/daylight.hpp"

namespace clew::guard {
namespace {

struct Costume {
  std::array<Colour, 3> dyes{};
  /// The joint of what he wears on his head.
  std::string_view hat;
  CLEW_FIELDS(dyes, hat)
};

struct MinotaurLooks {
  std::array<Costume, stage::hero_looks + 1> costume;
  CLEW_FIELDS(costume)
};

const render::Looks<MinotaurLooks> minotaur_looks{"games/guard/looks/minotaur.toml"};

constexpr float stride = 1.75F;
constexpr float his_size = 1.02F;
constexpr float her_size = 1.12F;
constexpr float own_pit_depth = 0.55F;
constexpr stage::Springiness popping{16, 0.5F};
constexpr float least_size = 0.02F;

/// Whether the pagoda's roof stands between the camera and a place.
bool is_behind_roof(const Sight& sight, Vec2 at) {
  const Vec2 offset = at - place_of(sight.maze().centre());
  return std::abs(offset.x) < 2 && offset.y < -1 && offset.y > -5;
}

}  // namespace

void Family::move(Body& body, const Minotaur& him, Vec2 at, std::string_view mood, float dt) const {
  const render::Model& bull = model(stage_.graphics.art, "minotaur");
  // He ducks in at one door while the rules already have him at the other.
  const bool below = him.stance == Stance::underground && him.busy > 10;
  if (below) at = body.at;
  const float moved = glm::distance(at, std::exchange(body.at, at));
  if (moved < 1 && dt > 0) {
    body.walked += moved / stride;
    body.pace = approach(body.pace, saturate(moved / dt / 2), 16, dt);
  }
  render::Pose pose;
  if (!mood.empty())
    pose.play(bull.clip(mood), time_);
  else if (him.stance == Stance::dashing || below)
    pose.play(bull.clip("charge"), time_);
  else if (him.stance == Stance::digging)
    pose.play(bull.clip("dig"), time_);
  else if (him.stance == Stance::trapped)
    pose.play(bull.clip("stuck"), time_);
  else
    pose.play(bull.clip("idle"), time_, 1 - body.pace).add(bull.clip("walk"), body.walked, body.pace);
  if (him.roar > 0 && mood.empty()) pose.add(bull.clip("roar"), 1 - share(him.roar, roar_ticks));
  body.pose.follow(pose, 32, dt);
  // Left standing, he turns to show his face. He is back round before a step or a dash can be seen.
  body.rested = body.pace < 0.1F && him.stance == Stance::free ? body.rested + dt : 0;
  const bool poses = !mood.empty() || body.rested > rest_seconds;
  body.heading = approach_heading(body.heading, poses ? pi : heading_along(to_vec(him.facing)), poses ? 9 : 20, dt);
  body.inertia.follow(body.at, body.heading, dt);
  stage::spring(body.size, body.growth, below ? 0.F : 1.F, popping, dt);
  if (body.size < least_size && below) body.size = body.growth = 0;
}

void Family::animate(const Sight& sight, const std::vector<const State*>& ghosts, float dt) {
  time_ += dt;
  const Day& day = sight.day();
  const float walked = him_.walked;
  const std::string_view mood = mood_of(sight.state);
  move(him_, day.minotaur, sight.minotaur(), mood, dt);
  if (day.minotaur.stance == Stance::dashing && mood.empty())
    effects_.trickle(cues->charging, him_.at, dt);
  else if (std::floor(walked * 2) != std::floor(him_.walked * 2))
    play_deed(effects_, !sight.is_phaedras(), cues->hoof, him_.at);
  const auto is_his_pit = [&](const Trap& it) {
    return it.by == Side::player && it.tile == maze::tile_at(day.minotaur.position);
  };
  const bool fallen = day.minotaur.stance == Stance::trapped && std::ranges::any_of(day.traps, is_his_pit);
  him_.sunk = approach(him_.sunk, fallen ? own_pit_depth : 0, 16, dt);

  ghosts_.follow(
      ghosts, [](const State& it) { return Body{.at = to_vec(it.day.minotaur.position)}; },
      [&](Body& body, const State& it) {
        move(body, it.day.minotaur, approach(body.at, to_vec(it.day.minotaur.position), 40, dt), "", dt);
      });

  const char* const doing = day.ledger.won ? "cheer" : count_kneeling(day) > 0 ? "refuse" : "read";
  her_.follow(render::Pose().play(model(stage_.graphics.art, "ariadne").clip(doing), time_), 12, dt);
  // A hidden hider is not given away by it.
  const bool behind = is_behind_roof(sight, him_.at) ||
                      (sight.state.sisters && is_behind_roof(sight, sight.phaedra())) ||
                      std::ranges::any_of(day.admirers, [&](const Admirer& it) {
                        return it.doing != Doing::underground && !is_hidden(sight.maze(), it) &&
                               is_behind_roof(sight, to_vec(it.position()));
                      });
  roof_opacity_ = approach(roof_opacity_, behind ? 0.3F : 1.05F, 9, dt);
}

void dress_minotaur(render::Figure& figure, int32_t look) {
  const auto& costumes = minotaur_looks->costume;
  const Costume& worn = costumes[static_cast<size_t>(look) % costumes.size()];
  figure.dyes = worn.dyes;
  for (const Costume& other : costumes) {
    if (&other != &worn) figure.pose.at(figure.model->joint(other.hat), render::Channel::grow) = Vec3(-1);
  }
}

render::Figure Family::figure_of(const Body& body, int32_t look) const {
  render::Figure figure{.model = &model(stage_.graphics.art, "minotaur"),
                        .place = placed(on_map(body.at, -body.sunk), body.heading, his_size * body.size),
                        .pose = body.pose};
  body.inertia.add_to(figure.pose, *figure.model);
  dress_minotaur(figure, look);
  return figure;
}

void Family::add_roar(render::Scene& scene, const Sight& sight) const {
  if (sight.day().minotaur.roar == 0 || !mood_of(sight.state).empty()) return;
  const float radius =
      glm::mix(to_float(roar_radius(sight.config, sight.before, sight.state.besieged())),
               to_float(roar_radius(sight.config, sight.day(), sight.state.besieged())), sight.between);
  const float strength = sight.day().minotaur.roar > roar_ticks - roar_grow_ticks - 4 ? 1 : 0.35F + radius / 5;
  scene.bubbles.push_back({on_map(him_.at, 0.2F), radius, faded(rgb(0xff9d2e), strength)});
}

void Family::add_to(render::Scene& scene, const Sight& sight, const stage::Moment& moment) const {
  render::Art& art = stage_.graphics.art;
  if (him_.size > 0) {
    scene.figures.push_back(figure_of(him_, moment.look_of_hero));
    add_shadow(scene, stage_, on_map(him_.at), 1.05F * him_.size, 1.4F);
  }
  for (const Body& body : ghosts_.all()) {
    if (body.size <= 0) continue;
    render::Figure& ghost = scene.figures.emplace_back(figure_of(body, moment.look_of_ghost));
    ghost.opacity = 0.62F;
    ghost.flash = faded(palette->water, 0.5F);
  }
  scene.figures.push_back({&model(art, "ariadne"), placed(sight.ariadne(), pi, her_size), her_});
  add_shadow(scene, stage_, sight.ariadne(), 0.75F, 0);
  scene.figures.push_back({.model = &model(art, "roof"),
                           .place = placed(on_map(place_of(sight.maze().centre()))),
                           .opacity = std::min(roof_opacity_, 1.F)});
  add_roar(scene, sight);
}

}  // namespace clew::guard
