#include "games/guard/view/tableau.hpp"

#include "games/guard/rules/needs.hpp"
#include "games/guard/view/daylight.hpp"
#include "games/guard/view/family.hpp"
#include "render/scene/sprites.hpp"
#include "stage/view/last_scene.hpp"

namespace clew::guard {
namespace {

struct Role {
  static constexpr bool has_defaults = true;

  std::string_view model;
  std::vector<std::string_view> clips, without;
  Vec3 at{};
  float turn = 0, size = 1, shadow = 0;
  std::array<Colour, 3> dyes{Colour(1), Colour(1), Colour(1)};
  CLEW_FIELDS(model, clips, without, at, turn, size, shadow, dyes)
};

struct TableauEnd {
  float hour = 0;
  Vec3 sun{}, shade{};
  Colour haze{};
  std::vector<Role> cast;
  std::vector<render::Burst> air;
  std::optional<Vec3> thought_at;
  CLEW_FIELDS(hour, sun, shade, haze, cast, air, thought_at)
};

/// The file explains the fields.
struct TableauLooks {
  stage::Shot shot;
  Vec3 subject{};
  Vec2 haze_reach{};
  render::Sprites thought;
  render::Each<End, TableauEnd> ends;
  CLEW_FIELDS(shot, subject, haze_reach, thought, ends)
};

const render::Looks<TableauLooks> tableau_looks{"games/guard/looks/tableau.toml"};

/// So that no two of the cast move in step.
constexpr float seconds_between_roles = 0.43F;

End end_of(const State& state, sim::Outcome outcome) {
  if (outcome == sim::Outcome::won) return End::feast;
  if (!state.lost) return End::nap;
  const std::optional<Need> need = unmet_need(state.day);
  if (!need || state.lost == Cause::refusal) return End::wooed;
  return need == Need::her_food || need == Need::her_water ? End::her_need : End::his_need;
}

}  // namespace

Tableau::Tableau(stage::Stage& stage, const Config& config, const State& state, sim::Outcome outcome)
    : stage_(stage),
      state_(state),
      end_(end_of(state, outcome)),
      centre_(on_map(place_of(maze_of(config, state).centre()))) {}

void Tableau::animate(stage::Effects& effects, float dt) const {
  effects.trickle(tableau_looks->ends[end_].air, from_above(centre_), dt);
}

render::Scene Tableau::scene(Rect screen, float age, float time) const {
  const TableauEnd& look = tableau_looks->ends[end_];
  render::Scene scene{.camera = tableau_looks->shot.camera(centre_ + tableau_looks->subject, 0, age, screen),
                      .time = time};
  light_scene(scene, look.hour);
  scene.lighting.sun *= Colour(look.sun, 1);
  scene.lighting.sky *= Colour(look.shade, 1);
  scene.lighting.ground *= Colour(look.shade, 1);
  scene.fog = {look.haze, from_above(centre_ + tableau_looks->subject), tableau_looks->haze_reach.x,
               tableau_looks->haze_reach.y};
  return scene;
}

void Tableau::add_to(render::Scene& scene, float age, int32_t look_of_hero) const {
  render::Art& art = stage_.graphics.art;
  const TableauEnd& look = tableau_looks->ends[end_];
  scene.figures.push_back({&model(art, "roof"), placed(centre_)});
  float time = scene.time;
  for (const Role& role : look.cast) {
    if (role.model == "phaedra" && !state_.sisters) continue;
    render::Figure figure{.model = &model(art, role.model),
                          .place = placed(centre_ + role.at, pi + role.turn, role.size),
                          .dyes = role.dyes};
    time += seconds_between_roles;
    for (const std::string_view clip : role.clips) figure.pose.play(figure.model->clip(clip), time);
    for (const std::string_view joint : role.without)
      figure.pose.at(figure.model->joint(joint), render::Channel::grow) = Vec3(-1);
    if (role.model == "minotaur") dress_minotaur(figure, look_of_hero);
    scene.figures.push_back(figure);
    if (role.shadow > 0) add_shadow(scene, stage_, centre_ + role.at, role.shadow, 0);
  }
  if (!look.thought_at) return;
  tableau_looks->thought.add_to(scene, art, centre_ + *look.thought_at,
                                {{"age", age},
                                 {"time", scene.time},
                                 {"need", icon(art, icon_of(unmet_need(state_.day).value_or(Need::her_food)))}});
}

}  // namespace clew::guard
