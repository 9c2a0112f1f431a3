#include "games/deep/bot/homecoming/captain.hpp"

#include "games/deep/rules/fish.hpp"
#include "games/deep/rules/homecoming/egg_string.hpp"
#include "games/deep/rules/homecoming/homecoming.hpp"
#include "games/deep/rules/homecoming/moves.hpp"
#include "games/deep/rules/homecoming/senses.hpp"
#include "games/deep/rules/light.hpp"
#include "maze/sight.hpp"

namespace clew::deep {
namespace {

/// What a step of the way home is reckoned to take, with detours, and the time that is kept in hand.
constexpr Ticks ticks_a_step = 44;
constexpr Ticks spare_time = seconds(9);
/// With less left, a quota that is lost on the way home could not be gathered again.
constexpr Ticks time_for_a_trip = seconds(60);
constexpr Fixed dart_reach = 1.9_fx;
/// With this little health, one bite is the end.
constexpr int32_t frail = 25;
constexpr int32_t health_for_a_reef = 40;
constexpr int32_t longest_wise_string = 10;
constexpr int32_t health_an_egg = 22;
constexpr int32_t near_home = 6;
constexpr int32_t near_egg = 7;
constexpr Fixed shrimps_berth = 3_fx;

int32_t short_of_quota(const Config& config, const State& state) {
  return quota_of(config.tuning, *state.homecoming) - state.homecoming->stay.eggs_home;
}

bool is_awake(const Creature& it) { return is_hunter(it.kind) && it.action != Action::stunned; }

}  // namespace

bool Captain::is_out_of_time(const State& state) const {
  return state.homecoming->stay.tide < steps_home_ * ticks_a_step + spare_time;
}

Errand Captain::errand(const State& state) const {
  if (!homing_) return habits_.homing == Homing::weighing && state.collected > 0 ? Errand::lengthen : Errand::gather;
  return state.collected > 0 && is_out_of_time(state) ? Errand::rush_home : Errand::home;
}

bool Captain::has_enough(const Config& config, const State& state) const {
  const int32_t eggs = state.collected;
  if (eggs == 0) return false;
  if (eggs_left(state) == 0) return true;
  if (const Homecoming& run = *state.homecoming; run.score < habits_.aim) {
    const bool earns_it = run.score + worth_of(run, eggs) >= habits_.aim;
    return eggs >= short_of_quota(config, state) && (earns_it || state.fish.hp <= frail);
  }
  switch (habits_.homing) {
    case Homing::every_egg: return true;
    case Homing::counting: return eggs >= habits_.string;
    case Homing::at_the_tide: return false;
    default: break;
  }
  // The less health it has, the less it dares carry. It stretches for an egg nearby, and settles when home is.
  int32_t dared = longest_wise_string - (full_health - state.fish.hp) / health_an_egg;
  if (steps_home_ <= near_home) --dared;
  const auto is_near = [&](const KnownEgg& egg) {
    return pilot_.steps_to(maze::tile_at(egg.at)).value_or(INT32_MAX) <= near_egg;
  };
  if (std::ranges::any_of(pilot_.known().eggs, is_near)) ++dared;
  const int32_t needed = short_of_quota(config, state);
  const bool pressed = state.fish.hp <= frail || state.homecoming->stay.tide < time_for_a_trip;
  return eggs >= dared || (pressed && needed > 0 && eggs >= needed);
}

bool Captain::is_done_here(const Config& config, const State& state) const {
  if (short_of_quota(config, state) > 0) return false;
  if (config.trial && state.homecoming->score >= habits_.aim) return true;
  const bool last = is_last_reef(config, *state.homecoming);
  const int32_t reserve = habits_.homing == Homing::weighing && !last ? health_for_a_reef : frail;
  return eggs_left(state) <= 2 || state.homecoming->stay.tide < 3 * spare_time || state.fish.hp <= reserve;
}

bool Captain::wants_dark(const Config& config, const State& state) const {
  const auto is_watching = [&](Point shrimp) {
    return within(shrimp, state.fish.at, shrimps_berth) && can_see(pilot_.known().reef.walls, shrimp, state.fish.at);
  };
  if (std::ranges::any_of(shrimps_, is_watching)) return true;
  if (habits_.dousing == Dousing::never || habits_.dousing == Dousing::always)
    return habits_.dousing == Dousing::always;
  if (habits_.dousing == Dousing::wary && state.homecoming->stay.glitter > 0) return false;
  if (habits_.dousing == Dousing::wary && pilot_.known().alarm != Awareness::unaware) return true;
  const SensesTuning& senses = config.tuning.homecoming->senses;
  const Fixed lit_shine = senses.touch + senses.lantern + senses.egg * state.collected;
  return std::ranges::any_of(pilot_.known().enemies, [&](const Sighting& seen) {
    const Creature& it = seen.creature;
    if (!is_awake(it) || it.kind == Kind::shark) return false;
    if (habits_.dousing == Dousing::hunted) return it.mind && it.mind->awareness != Awareness::unaware;
    const bool in_line = can_see(pilot_.known().reef.walls, it.at, state.fish.at);
    return within(it.at, state.fish.at, in_line ? lit_shine : lit_shine * senses.through_rock);
  });
}

void Captain::note_shrimps(const Config& config, const State& state) {
  for (const Creature& it : state.creatures) {
    if (it.kind == Kind::shrimp && std::ranges::count(shrimps_, it.at) == 0 && is_visible(config, state, it))
      shrimps_.push_back(it.at);
  }
}

bool Captain::wants_dart(const Config& config, const State& state) const {
  if (!habits_.darts || state.homecoming->stay.dart_held || !can_dart(config.tuning, state)) return false;
  if (config.reef.trap_at(maze::tile_at(state.fish.at)).net) return true;
  return pilot_.route().size() > 2 && std::ranges::any_of(pilot_.known().enemies, [&](const Sighting& seen) {
           const Creature& it = seen.creature;
           return is_awake(it) && is_hunting(it) && within(it.at, state.fish.at, dart_reach) &&
                  dot(it.at - state.fish.at, state.fish.velocity) < 0_fx;
         });
}

sim::Input Captain::decide(const Config& whole, const State& state) {
  if (!state.homecoming) return pilot_.decide(whole, state);
  if (state.homecoming->offer.is_open()) {
    pilot_ = Pilot(habits_.skill, ++seed_, care_);
    homing_ = false;
    return {.choice = best_pick(habits_.skill, state, std::exchange(experience_, {}))};
  }
  const Config& config = current_reef(whole, state);
  experience_.note(config, state);
  if (habits_.minds_shrimps) note_shrimps(config, state);
  sim::Input input = pilot_.decide(config, state, errand(state));
  steps_home_ = pilot_.steps_to(config.reef.home).value_or(steps_home_);
  const bool done = is_done_here(config, state);
  // One that weighs thinks again when its string is scattered.
  const bool shorter = state.collected < std::exchange(string_, state.collected);
  if (state.collected == 0 || (shorter && habits_.homing == Homing::weighing)) homing_ = false;
  homing_ = homing_ || has_enough(config, state) || (state.collected == 0 ? done : is_out_of_time(state));
  input.buttons.set(sim::Button::action, wants_dark(config, state));
  input.buttons.set(sim::Button::alt, wants_dart(config, state));
  input.buttons.set(sim::Button::use, done);
  return input;
}

}  // namespace clew::deep
