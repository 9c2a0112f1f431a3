#include "games/chests/view/riddles/figures.hpp"

#include "games/chests/rules/riddles/hazards.hpp"
#include "games/chests/rules/riddles/looting.hpp"
#include "games/chests/view/glows.hpp"
#include "games/chests/view/riddles/finds.hpp"
#include "games/chests/view/riddles/panels.hpp"
#include "render/scene/sprites.hpp"

namespace clew::chests {
namespace {

/// The file explains the fields.
struct FigureLooks {
  render::Sprites chalk, footprints, prize, moth_glow;
  stage::LightLook lantern, moth_light, gold_light;
  render::Curve moth_flown, moth_height, warden_opacity, warden_grasp, wall_height;
  float wall_seconds = 0, warden_turn = 0;
  CLEW_FIELDS(chalk, footprints, prize, moth_glow, lantern, moth_light, gold_light, moth_flown, moth_height,
              warden_opacity, warden_grasp, wall_height, wall_seconds, warden_turn)
};

const render::Looks<FigureLooks> figure_looks{"games/chests/looks/riddles_figures.toml"};

/// In blocks.
constexpr float moth_foresight = 0.4F;
constexpr float least_flight = 0.01F;

Vec2 place_along(const maze::Path& path, float blocks) {
  const auto place = [&](size_t index) { return place_of(path[std::min(index, path.size() - 1)]); };
  return glm::mix(place(static_cast<size_t>(blocks)), place(static_cast<size_t>(blocks) + 1), glm::fract(blocks));
}

bool is_among(std::span<const Tile> tiles, Tile tile) { return std::ranges::find(tiles, tile) != tiles.end(); }
bool stands(const Riddles& riddles, const ShiftingWall& wall) { return is_among(riddles.search.standing, wall.at); }

float heading_on_round(const maze::Path& round, size_t stage) {
  return to_radians(heading_of(direction_to(round[stage], round[(stage + 1) % round.size()])));
}

}  // namespace

void RiddlesFigures::begin_level(const State& state) {
  raised_.clear();
  for (const ShiftingWall& wall : state.riddles->puzzle.walls) raised_.push_back(stands(*state.riddles, wall) ? 1 : 0);
  flight_.clear();
  if (const std::optional<Warden> warden = warden_of(config_, state))
    warden_heading_ = heading_on_round(state.riddles->puzzle.round, warden->stage);
}

void RiddlesFigures::release_moth(const State& state, const Clue& clue) {
  flight_ = way_to_fork(walls_of(state.ids), clue.from);
  flight_.insert(flight_.end(), {step(clue.at, clue.way), step(clue.at, clue.way, 2)});
  flying_for_ = 0;
}

void RiddlesFigures::animate(const State& state, float dt) {
  const Riddles& riddles = *state.riddles;
  for (size_t wall = 0; wall < raised_.size(); ++wall)
    raised_[wall] = slide(raised_[wall], stands(riddles, riddles.puzzle.walls[wall]), figure_looks->wall_seconds, dt);
  flying_for_ += dt;
  if (const std::optional<Warden> warden = warden_of(config_, state)) {
    warden_heading_ = approach_heading(warden_heading_, heading_on_round(riddles.puzzle.round, warden->stage),
                                       figure_looks->warden_turn, dt);
  }
}

void RiddlesFigures::add_opening(ChestFigures& chests, const State& state, const Lid& lid, float phase) const {
  const Direction facing = way_out(state.ids, lid.at);
  const auto add = [&](std::string_view name) {
    const render::Model& model = model_named(chests.art, name);
    render::Figure figure{.model = &model, .place = standing_at(lid.at, facing)};
    figure.pose.add(model.clip("open"), phase);
    chests.scene.figures.push_back(figure);
  };
  const Find find = find_under(config_, state, lid);
  if (find == Find::key) return chests.add_opening(lid, facing, phase);
  if (find == Find::teeth) return chests.add_mimic(lid.at, facing, arch(phase) * death::lunge);
  add("chest");
  if (find == Find::nothing) return;
  if (find == Find::clue) {
    const Contents& contents = *contents_of(state.riddles->puzzle, lid.at);
    if (contents.clue.kind != ClueKind::moth) add(contents.clue.kind == ClueKind::bell ? "finds/bell" : "finds/scroll");
    if (contents.loot != Loot::nothing) add(contents.loot == Loot::oil ? "finds/oil" : "finds/coin");
    return;
  }
  add("finds/hoard");
  chests.lights.push_back(figure_looks->gold_light.at(place_of(lid.at), {{"phase", phase}}));
  if (find != Find::prize) return;
  figure_looks->prize.add_to(chests.scene, chests.art, on_map(place_of(lid.at)),
                             {{"phase", phase}, {"picture", picture_of(chests.art, name_of(prize_of(state.level)))}});
}

void RiddlesFigures::add_moth(ChestFigures& chests) const {
  const float flown = figure_looks->moth_flown(flying_for_);
  const float left = static_cast<float>(flight_.size()) - 1 - flown;
  if (left <= 0) return;

  // It cuts each corner, by flying midway between where it was and where it will be.
  const Vec2 behind = place_along(flight_, flown - std::min(moth_foresight, flown));
  const Vec2 ahead = place_along(flight_, flown + std::min(moth_foresight, flown + least_flight));
  const Vec2 place = (behind + ahead) / 2.F;
  const Vec3 at = on_map(place, figure_looks->moth_height(flown));
  const float presence = saturate(left);
  const render::Model& model = model_named(chests.art, "finds/moth");
  const float heading = heading_along(ahead - behind);
  render::Figure figure{.model = &model, .place = placed(at, heading, presence)};
  figure.pose.play(model.clip("fly"), chests.scene.time);
  chests.scene.figures.push_back(figure);
  figure_looks->moth_glow.add_to(chests.scene, chests.art, at, {{"presence", presence}});
  chests.lights.push_back(figure_looks->moth_light.at(place, {{"presence", presence}}));
}

void RiddlesFigures::add_warden(ChestFigures& chests, const State& state, std::span<const Tile> seen) const {
  const std::optional<Warden> warden = warden_of(config_, state);
  if (!warden) return;
  const Vec2 at = to_vec(warden->at);
  chests.lights.push_back(figure_looks->lantern.at(at));
  if (!is_among(seen, maze::tile_at(warden->at))) return;
  const render::Model& model = model_named(chests.art, "warden");
  const Vec2 to_player = chests.scene.fog.centre - at;
  const float distance = glm::length(to_player);
  render::Figure figure{
      .model = &model, .place = placed(on_map(at), warden_heading_), .opacity = figure_looks->warden_opacity(distance)};
  const float facing = saturate(std::cos(heading_along(to_player) - warden_heading_));
  figure.pose.play(model.clip("walk"), chests.scene.time)
      .play(model.clip("grasp"), chests.scene.time, figure_looks->warden_grasp(distance) * facing);
  chests.scene.figures.push_back(figure);
  Glows{chests.art, chests.scene}.halo(place_of_joint(figure, "flame"), 0.5F, faded(palette->moonlight, 0.6F));
}

void RiddlesFigures::add_floor_marks(ChestFigures& chests, const State& state, std::span<const Tile> seen) const {
  const Riddles& riddles = *state.riddles;
  const auto add = [&](const render::Sprites& look, Vec2 at, float heading, float washed) {
    look.add_to(chests.scene, chests.art, on_map(at),
                {{"heading", heading}, {"washed", washed}, {"distance", glm::distance(at, chests.scene.fog.centre)}});
  };
  const auto lasts = static_cast<float>(seconds(config_.tuning.riddles->hazards.chalk_seconds));
  for (const ChalkMark& mark : riddles.search.marks) {
    const float washed = washes_chalk(config_, state) ? static_cast<float>(state.clock - mark.made) / (lasts + 1) : 0;
    if (is_among(seen, maze::tile_at(mark.at)))
      add(figure_looks->chalk, to_vec(mark.at), to_radians(mark.heading), washed);
  }
  const maze::Path& round = riddles.puzzle.round;
  for (size_t stage = 0; stage < round.size(); ++stage) {
    if (!is_among(seen, round[stage])) continue;
    const float heading = heading_on_round(round, stage);
    add(figure_looks->footprints, place_of(round[stage]) + along(heading) / 4.F, heading, 0);
  }
}

void RiddlesFigures::add_to(ChestFigures& chests, const State& state, std::span<const Tile> seen) const {
  const std::vector<ShiftingWall>& walls = state.riddles->puzzle.walls;
  for (size_t index = 0; index < walls.size(); ++index) {
    const Tile at = walls[index].at;
    if (!is_among(seen, at)) continue;
    const float sunk = (1 - figure_looks->wall_height(raised_[index])) * ceiling_height;
    chests.scene.figures.push_back({.model = &model_named(chests.art, "shifting_wall"),
                                    .place = moved({0, -sunk, 0}) * standing_at(at, way_out(state.ids, at))});
  }
  add_floor_marks(chests, state, seen);
  add_warden(chests, state, seen);
  add_moth(chests);
}

}  // namespace clew::chests
