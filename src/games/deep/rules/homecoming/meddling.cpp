#include "games/deep/rules/homecoming/meddling.hpp"

#include "games/deep/rules/fish.hpp"
#include "games/deep/rules/hits.hpp"
#include "games/deep/rules/homecoming/egg_string.hpp"
#include "games/deep/rules/homecoming/senses.hpp"

namespace clew::deep {
namespace {

constexpr Fixed shock_reach = 0.7_fx;
constexpr Ticks shock_ticks = seconds(3);
/// An eel that has shocked a hunter is spent for this long.
constexpr Ticks spent_ticks = seconds(6);
constexpr Ticks blind_ticks = seconds(4);
constexpr Fixed shield_reach = 0.9_fx;

void blind(Homecoming& run, Creature& hunter, Events& events) {
  const auto covers = [&](const Passing& cloud) { return within(cloud.at, hunter.at, cloud_radius); };
  if (std::ranges::none_of(run.stay.clouds, covers) || std::exchange(hunter.mind->blind, blind_ticks) > 0) return;
  run.met.add(name_of(Entry::blinding));
  events.emplace_back(Foiled{hunter.id, Foil::ink});
}

/// A hunter that is not after the fish minds where it swims.
void shock(State& state, Creature& hunter, Events& events) {
  if (hunter.mind->awareness == Awareness::unaware || hunter.action == Action::stunned) return;
  for (Creature& it : state.creatures) {
    const bool eel = it.kind == Kind::eel && it.action != Action::stunned;
    const bool vent = it.kind == Kind::vent && it.action == Action::dashing;
    if (!(eel || vent) || !within(it.at, hunter.at, shock_reach)) continue;
    hunter.begin(Action::stunned, shock_ticks);
    events.emplace_back(Foiled{hunter.id, eel ? Foil::eel : Foil::vent});
    if (eel) {
      it.begin(Action::stunned, spent_ticks);
      state.homecoming->met.add(name_of(Entry::shock));
    }
    return;
  }
}

bool is_passed_over(const Config& config, const State& state, const Creature& enemy) {
  if (is_home(config, state)) return true;
  if (!enemy.mind) return false;
  return enemy.mind->blind > 0 || (enemy.mind->awareness != Awareness::hunting && is_covered(config, state));
}

/// Whoever takes the hit in the fish's place.
std::optional<Foil> take_cover(State& state, const Creature& enemy) {
  Homecoming& run = *state.homecoming;
  const auto shields = [&](const Creature& it) {
    return it.kind == Kind::turtle && within(it.at, state.fish.at, shield_reach);
  };
  if (std::ranges::any_of(state.creatures, shields)) {
    run.met.add(name_of(Entry::shield));
    return Foil::turtle;
  }
  if (enemy.mind && run.has(Hatchling::guard) && !std::exchange(run.stay.guard_spent, true)) return Foil::guard;
  return std::nullopt;
}

}  // namespace

void meddle(const Config& config, State& state, Events& events) {
  for (Creature& it : state.creatures) {
    const bool jets =
        it.kind == Kind::octopus && it.action == Action::dashing && it.timer == config.tuning.octopus.dash.ticks - 1;
    if (jets) state.homecoming->stay.clouds.push_back({it.at, cloud_ticks});
    if (!it.mind) continue;
    blind(*state.homecoming, it, events);
    shock(state, it, events);
  }
}

void land_homecoming_hits(const Config& config, State& state, Events& events) {
  for (Creature& enemy : state.creatures) {
    if (!would_hit(state.fish, enemy) || is_passed_over(config, state, enemy)) continue;
    if (const std::optional<Foil> by = take_cover(state, enemy)) {
      enemy.begin(Action::stunned, pause_of(config.tuning, enemy.kind), -enemy.velocity);
      events.emplace_back(Foiled{enemy.id, *by});
      continue;
    }
    hit(config.tuning, state, enemy, events);
    state.homecoming->stay.dart = 0;
    if (state.fish.hp > 0) scatter_eggs(config, state, damage_of(enemy.kind), events);
  }
}

}  // namespace clew::deep
