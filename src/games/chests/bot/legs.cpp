#include "games/chests/bot/legs.hpp"

#include "games/chests/rules/opening.hpp"

namespace clew::chests {
namespace {

constexpr int32_t fastest_turn_degrees = 7;
/// A tick turns this fraction of what is left.
constexpr int32_t turn_easing = 6;
/// How near a bot likes to stand to a chest.
constexpr Fixed arms_length = 1.05_fx;
constexpr Angle good_aim = Angle::degrees(8);

}  // namespace

sim::Input walk_to(const Player& player, Tile next) {
  const Point offset = centre_of(next) - player.at;
  if (within(offset, {}, 0.1_fx)) return {};
  const Angle off_course = (heading_of(offset) - player.heading).shortest();
  const int32_t degrees = off_course.raw / turn_easing / Angle::degree;
  const Angle turn = Angle::degrees(std::clamp(degrees, -fastest_turn_degrees, fastest_turn_degrees));
  const bool faces_away = abs(off_course) > Angle::degrees(75);
  sim::Input input = faces_away ? sim::Input{} : sim::Input::steering(forward(off_course - turn));
  input.look_x = turn;
  return input;
}

sim::Input reach_for(const Config& config, const State& state, Tile chest) {
  const bool near = within(state.player.at, centre_of(chest), arms_length);
  const Angle aside = (heading_of(centre_of(chest) - state.player.at) - state.player.heading).shortest();
  if (near && abs(aside) <= good_aim && chest_in_reach(config, state) == chest)
    return state.action_held ? sim::Input{} : sim::Input::holding({sim::Button::action});
  return walk_to(state.player, chest);
}

}  // namespace clew::chests
