#include "games/deep/bot/hunt/fish_bot.hpp"

#include "games/deep/rules/hunt/senses.hpp"
#include "games/deep/rules/light.hpp"

namespace clew::deep {
namespace {

constexpr int32_t full_string = 3;
/// What it allows for each step of the way home, and on top of that.
constexpr Ticks ticks_for_a_block = 28;
constexpr Ticks time_in_hand = seconds(5);
constexpr Ticks stays_wary = seconds(8);
constexpr Fixed suspect_reach = 3_fx;
/// A sighting is this much older than its reaction time once the angler has surely gone from view.
constexpr Ticks lost_from_view = 6;

}  // namespace

Errand FishBot::errand(const State& state) const {
  if (state.collected == 0) return Errand::gather;
  const Tile home = config_.reef.home;
  const int32_t steps = pilot_.steps_to(home).value_or(2 * manhattan(maze::tile_at(state.fish.at), home));
  const bool late = state.hunt->clock < steps * ticks_for_a_block + time_in_hand;
  return late || state.collected >= full_string || eggs_left(state) == 0 ? Errand::home : Errand::gather;
}

/// Whether the egg that it is making for lies where the angler has just vanished. The perfect bot has no need to guess.
bool FishBot::suspects_lure(const State& state) const {
  if (skill_ == bots::Skill::perfect) {
    const Creature& angler = angler_of(state);
    return is_hidden(state, angler) && within(angler.at, state.fish.at, config_.tuning.hunt->fish.flare_reach);
  }
  if (!tactics_of(skill_).reads_pulse || wary_ == 0 || wary_ > stays_wary - lost_from_view) return false;
  return std::ranges::any_of(pilot_.known().eggs, [&](const KnownEgg& egg) {
    return egg.at == pilot_.route().back() && within(egg.at, angler_was_, suspect_reach) &&
           within(egg.at, state.fish.at, config_.tuning.hunt->fish.flare_reach);
  });
}

sim::Input FishBot::decide(const State& state) {
  sim::Input input = pilot_.decide(config_, state, errand(state));
  count_down(wary_);
  for (const Sighting& it : pilot_.known().enemies) {
    if (it.creature.kind != Kind::angler || it.age > bots::limits_of(skill_).reaction) continue;
    angler_was_ = it.creature.at;
    wary_ = stays_wary;
  }
  input.buttons.set(sim::Button::action, suspects_lure(state));
  return input;
}

}  // namespace clew::deep
