#include "games/guard/view/crowd.hpp"

#include "games/guard/rules/admirers.hpp"
#include "games/guard/view/daylight.hpp"
#include "games/guard/view/siege/looks.hpp"
#include "games/guard/view/sisters/looks.hpp"
#include "games/guard/view/warnings.hpp"

namespace clew::guard {
namespace {

using render::Channel;

struct Dress {
  Colour tunic, hair, skin;
  bool bearded = false;
  CLEW_FIELDS(tunic, hair, skin, bearded)
};

struct Build {
  float size = 1, stride = 1, swing = 1;
  CLEW_FIELDS(size, stride, swing)
};

struct AdmirerLooks {
  std::array<Dress, look_count> dress;
  render::Each<Kind, Build> kinds;
  render::Sprites heart;
  render::Curve tremble;
  CLEW_FIELDS(dress, kinds, heart, tremble)
};

const render::Looks<AdmirerLooks> admirer_looks{"games/guard/looks/admirers.toml"};

constexpr float pit_depth = 0.48F;
constexpr stage::Springiness dropping{17, 0.38F};
constexpr Ticks vanish_ticks = 8;
/// Once so many are in sight, a plain admirer who joins them is drawn as an extra.
constexpr int most_in_full = 7;

bool has_lyre(const Admirer& admirer) { return admirer.look % 2 == 0; }

void hide(render::Figure& figure, std::string_view joint) {
  figure.pose.at(figure.model->joint(joint), Channel::grow) = Vec3(-1);
}

bool is_in_pit(const Day& day, const Admirer& admirer) {
  const auto trap = std::ranges::find(day.traps, admirer.tile, &Trap::tile);
  return admirer.doing == Doing::trapped && trap != day.traps.end() && trap->by == Side::player;
}

std::string_view model_of(const Sight& sight, const Admirer& admirer, bool extra) {
  if (admirer.kind == Kind::hider) return name_of(admirer.kind);
  if (extra) return "extra";
  if (!admirer.march) return name_of(admirer.kind);
  const siege::Leader leader = sight.state.siege->processions[admirer.march->procession].leader;
  if (leader == siege::Leader::surveyor) return name_of(Kind::explorer);
  return leader <= siege::Leader::wrestler ? name_of(admirer.kind) : name_of(leader);
}

bool is_spotted(const Sight& sight, const Admirer& admirer) {
  return within(admirer.position(), sight.state.position_of(sight.seat), hider_shows_within);
}

}  // namespace

std::string_view keepsake_of(const Admirer& admirer) {
  return admirer.kind == Kind::plain && has_lyre(admirer) ? "lyre" : "bouquet";
}

void Crowd::move(Body& body, const Admirer& admirer, const Sight& sight, float dt) const {
  const auto earlier = std::ranges::find(sight.before.admirers, admirer.id, &Admirer::id);
  // He ducks into a passage where he was last seen.
  const bool below = admirer.doing == Doing::underground;
  const Vec2 at =
      below ? body.at
            : sight.blend((earlier != sight.before.admirers.end() ? *earlier : admirer).position(), admirer.position());
  const float moved = glm::distance(at, std::exchange(body.at, at));
  if (moved < 1) body.walked += moved / admirer_looks->kinds[admirer.kind].stride;

  const bool adores = admirer.doing == Doing::kneeling || admirer.doing == Doing::waiting;
  const float elbow_room = 0.2F + 0.09F * static_cast<float>(admirer.id % 3);
  const bool centred = admirer.doing == Doing::kneeling || admirer.doing == Doing::trapped;
  body.aside =
      approach(body.aside, centred ? Vec2(0) : along(static_cast<float>(admirer.id) * 2.4F) * elbow_room, 6, dt);
  float heading = admirer.next != admirer.tile ? heading_along(place_of(admirer.next - admirer.tile)) : body.heading;
  if (adores) heading = heading_along(from_above(sight.ariadne()) - at);
  if (admirer.follows_phaedra() && admirer.next == admirer.tile) heading = heading_along(sight.phaedra() - at);
  // Fright is played to the camera.
  if (admirer.doing == Doing::trapped || (admirer.doing == Doing::fleeing && admirer.busy > flee_ticks - fright_ticks))
    heading = pi;
  body.heading = approach_heading(body.heading, heading, admirer.doing == Doing::fleeing ? 26 : 11, dt);
  stage::spring(body.sunk, body.sinking, is_in_pit(sight.day(), admirer) ? pit_depth : 0, dropping, dt);
  if (!body.extra) body.inertia.follow(at, body.heading, dt);
  const bool gone = below || sight.day().ledger.won || (admirer.doing == Doing::fleeing && admirer.busy < vanish_ticks);
  body.size = approach(body.size, gone ? 0.F : 1.F, gone ? 20 : 12, dt);
  body.belief.reset();
  if (admirer.follows_phaedra()) body.belief = share(admirer.lure->belief, sight.config.tuning.sisters->belief_ticks);
  body.wise = admirer.knows_phaedra();
  const bool courts = (!body.extra || body.belief || body.wise) && admirer.doing != Doing::fleeing &&
                      admirer.doing != Doing::kneeling && !is_hidden(sight.maze(), admirer);
  // Within the roar's reach another mark takes its place.
  body.ardour = approach(body.ardour, courts && !gone && !in_earshot(sight, admirer) ? 1.F : 0.F, 14, dt);
  body.flash = approach(body.flash, 0.F, 18, dt);
}

render::Pose Crowd::pose_of(const Body& body, const Admirer& admirer) const {
  const render::Model& kind = *body.figure.model;
  const float time = time_ + static_cast<float>(admirer.id % 100) * 0.37F;
  const auto playing = [&](std::string_view clip) { return render::Pose().play(kind.clip(clip), time); };
  switch (admirer.doing) {
    case Doing::walking:
      return render::Pose().add(kind.clip("walk"), body.walked, admirer_looks->kinds[admirer.kind].swing);
    case Doing::kneeling: return playing("kneel");
    case Doing::reeling: return playing("reel");
    case Doing::snaring: return playing("tie");
    case Doing::trapped: return playing("stuck");
    case Doing::fleeing: {
      const float fright = share(flee_ticks - admirer.busy, fright_ticks);
      return fright < 1 ? render::Pose().add(kind.clip("fright"), fright) : playing("flee");
    }
    default: return playing("idle");
  }
}

void Crowd::dress(Body& body, const Admirer& admirer, const Sight& sight) const {
  const Dress& look = admirer_looks->dress[admirer.look];
  render::Figure& figure = body.figure;
  figure.place = placed(on_map(body.at + body.aside, -body.sunk), body.heading,
                        body.size * admirer_looks->kinds[admirer.kind].size);
  figure.pose = body.pose;
  if (!body.extra) body.inertia.add_to(figure.pose, *figure.model);
  figure.dyes = {look.tunic, look.hair, look.skin};
  figure.flash = {1, 1, 1, stage_.comfort.flashes ? body.flash * 0.8F : 0};
  if (model_of(sight, admirer, body.extra) == name_of(Kind::plain)) {
    if (!look.bearded) hide(figure, "beard");
    if (admirer.doing == Doing::fleeing || !has_lyre(admirer)) hide(figure, "lyre");
    if (admirer.doing == Doing::fleeing || has_lyre(admirer)) hide(figure, "bouquet");
  }
  if (admirer.shaken && admirer.kind == Kind::strong) hide(figure, "helmet");
  if (!is_hidden(sight.maze(), admirer)) return;
  if (is_spotted(sight, admirer)) {
    figure.pose.at(figure.model->joint("bush"), Channel::turn).z += admirer_looks->tremble(time_);
  } else {
    hide(figure, "peep");
  }
}

void Crowd::emit(const Body& body, const Admirer& admirer, const Sight& sight, float dt) {
  const Vec2 at = body.at + body.aside;
  if (admirer.doing == Doing::kneeling) {
    const render::Burst& hearts = cues->adoring;
    effects_.particles.trickle(hearts, on_map(at), hearts.per_second, dt, (sight.ariadne() - on_map(at)) * 0.4F);
  } else if (body.extra && admirer.id % 4 != 0) {
    return;
  } else if (admirer.doing == Doing::fleeing) {
    if (admirer.busy < flee_ticks - fright_ticks)
      effects_.trickle(admirer.busy < vanish_ticks ? cues->vanishing : cues->fleeing, at, dt);
  } else if (admirer.doing == Doing::walking && admirer.kind == Kind::fast) {
    effects_.trickle(cues->hurrying, at, dt);
  } else if (admirer.doing == Doing::walking && admirer.kind == Kind::plain && has_lyre(admirer)) {
    effects_.trickle(cues->singing, at, dt);
  }
}

void Crowd::animate(const Sight& sight, float dt) {
  time_ += dt;
  const std::vector<Admirer>& admirers = sight.day().admirers;
  std::erase_if(bodies_,
                [&](const auto& entry) { return std::ranges::count(admirers, entry.first, &Admirer::id) == 0; });
  auto in_full = std::ranges::count_if(bodies_, [&](const auto& entry) {
    return !entry.second.extra && glm::distance(entry.second.at, sight.player()) < sight_reach;
  });
  for (const Admirer& admirer : admirers) {
    Body& body = bodies_[admirer.id];
    const bool fresh = body.figure.model == nullptr;
    const bool in_sight = glm::distance(to_vec(admirer.position()), sight.player()) < sight_reach;
    if (fresh || !in_sight) {
      body.extra = is_follower(admirer) || (!admirer.march && admirer.kind == Kind::plain && in_full >= most_in_full);
      body.figure.model = &model(stage_.graphics.art, model_of(sight, admirer, body.extra));
      if (fresh && in_sight && !body.extra) ++in_full;
    }
    if (admirer.march) body.standard = name_of(sight.state.siege->processions[admirer.march->procession].leader);
    // One who was there before the view takes his pose at once.
    const float step = fresh && std::ranges::count(sight.maze().gates, admirer.tile) == 0 ? 1 : dt;
    move(body, admirer, sight, step);
    render::Pose pose = pose_of(body, admirer);
    if (admirer.kind == Kind::hider)
      pose.add(body.figure.model->clip(is_hidden(sight.maze(), admirer) ? "hidden" : "found"), 0);
    body.pose.follow(pose, admirer.doing == Doing::fleeing ? 70 : 20, step);
    dress(body, admirer, sight);
    if (in_sight) emit(body, admirer, sight, dt);
  }
}

void Crowd::add_to(render::Scene& scene) const {
  const auto shows = [&](const Body& body) {
    return body.size >= 0.02F && glm::distance(body.at, scene.fog.centre) <= scene.fog.end;
  };
  // All the shadows and then all the marks, since each change of sheet is a draw call.
  for (const auto& [id, body] : bodies_) {
    if (!shows(body)) continue;
    scene.crowd.push_back(body.figure);
    const float height = body.extra ? 0 : (1 - body.sunk) * body.size;
    add_shadow(scene, stage_, on_map(body.at + body.aside), 0.62F * body.size, height);
  }
  render::Art& art = stage_.graphics.art;
  for (const auto& [id, body] : bodies_) {
    if (!shows(body) || body.ardour < 0.02F) continue;
    const float beat = std::sin(time_ * 6 + static_cast<float>(id % 100));
    const float size = body.ardour * body.size;
    const Vec3 at = on_map(body.at + body.aside);
    if (body.belief)
      sisters_looks->smitten.add_to(scene, art, at,
                                    {{"beat", beat}, {"size", size}, {"believed", *body.belief * size}});
    else if (body.wise)
      sisters_looks->wise.add_to(scene, art, at, {{"beat", beat}, {"size", size}});
    else if (body.standard.empty())
      admirer_looks->heart.add_to(scene, art, at, {{"beat", beat}, {"size", size}, {"pulse", beat * size}});
    else
      siege_looks->standard.add_to(scene, art, at,
                                   {{"beat", beat}, {"size", size}, {"face", portrait(art, body.standard)}});
  }
}

}  // namespace clew::guard
