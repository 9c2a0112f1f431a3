#include "games/deep/rules/homecoming/senses.hpp"

#include "games/deep/rules/fish.hpp"
#include "maze/sight.hpp"

namespace clew::deep {
namespace {

/// In blocks a tick: a shark feels no wake from a fish that is slower.
constexpr Fixed least_wake = 0.01_fx;
constexpr Fixed decoy_reach = 7_fx;
constexpr Fixed at_goal = 0.4_fx;
/// In blocks each way: how far one leg of a search goes, and one of a hunter's roaming.
constexpr int32_t search_leg = 2;
constexpr int32_t roaming_leg = 12;
/// Hunters choose no goal this near the anemone.
constexpr int32_t shunned_round_home = 2;

/// A barracuda has only its eyes, and a shark has none.
bool senses_fish(const Config& config, const State& state, const Creature& hunter) {
  const SensesTuning& senses = config.tuning.homecoming->senses;
  const Point fish = state.fish.at;
  if (is_home(config, state)) return false;
  if (is_covered(config, state))
    return hunter.mind->awareness == Awareness::hunting && within(hunter.at, fish, senses.touch);
  if (hunter.kind == Kind::shark)
    return within(hunter.at, fish, within(state.fish.velocity, {}, least_wake) ? senses.touch : senses.wake);
  const Fixed shine = shine_of(config, state);
  if (hunter.kind == Kind::angler && within(hunter.at, fish, shine * senses.through_rock)) return true;
  return within(hunter.at, fish, shine) && can_see(config.reef.walls, hunter.at, fish);
}

void become(Creature& hunter, Awareness awareness) {
  // It turns at once, where it would otherwise swim on to the next block.
  if (std::exchange(hunter.mind->awareness, awareness) < awareness && hunter.action == Action::swimming)
    hunter.timer = 0;
}

void search(const Tuning& tuning, Creature& hunter, Point at) {
  become(hunter, Awareness::searching);
  hunter.mind->goal = at;
  hunter.mind->patience = tuning.homecoming->senses.search_ticks;
}

/// One that was unaware stops short first, which is the fish's warning.
void hunt(const Tuning& tuning, Creature& hunter, Point at, Events& events) {
  const bool startled = hunter.mind->awareness == Awareness::unaware;
  become(hunter, Awareness::hunting);
  hunter.mind->goal = at;
  if (!startled) return;
  hunter.begin(Action::swimming, tuning.homecoming->senses.startle_ticks);
  events.emplace_back(Noticed{hunter.id, hunter.kind});
}

/// A search stays near, and roaming goes far. It stays where it is for a tick if the block that it draws will not do.
void choose_goal(const Reef& reef, Creature& hunter, Random& random) {
  const bool searches = hunter.mind->awareness == Awareness::searching;
  const int32_t leg = searches ? search_leg : roaming_leg;
  const int32_t x = random.between(-leg, leg);
  const Tile move{x, random.between(-leg, leg)};
  const Tile tile = maze::tile_at(hunter.at) + move;
  const bool will_do = is_open(reef.walls, tile) && chebyshev(tile, reef.home) > shunned_round_home &&
                       (searches || chebyshev(move, {}) > roaming_leg / 2);
  hunter.mind->goal = will_do ? centre_of(tile) : hunter.at;
}

void update_mind(const Config& config, State& state, Creature& hunter, Events& events) {
  Mind& mind = *hunter.mind;
  const Passing& decoy = state.homecoming->stay.decoy;
  count_down(mind.blind);
  if (decoy.left > 0 && within(hunter.at, decoy.at, decoy_reach)) return search(config.tuning, hunter, decoy.at);
  if (mind.blind == 0 && hunter.action != Action::stunned && senses_fish(config, state, hunter)) {
    return hunt(config.tuning, hunter, state.fish.at, events);
  }
  if (mind.awareness == Awareness::hunting) return search(config.tuning, hunter, mind.goal);
  if (mind.awareness == Awareness::searching && count_down(mind.patience)) {
    become(hunter, Awareness::unaware);
    mind.goal = hunter.at;
    events.emplace_back(Eluded{hunter.id, hunter.kind});
  }
  if (within(hunter.at, mind.goal, at_goal)) choose_goal(config.reef, hunter, state.random);
}

}  // namespace

bool is_covered(const Config& config, const State& state) {
  return is_home(config, state) || config.reef.trap_at(maze::tile_at(state.fish.at)).kelp;
}

Fixed shine_of(const Config& config, const State& state) {
  if (is_covered(config, state)) return 0_fx;
  const SensesTuning& senses = config.tuning.homecoming->senses;
  const Stay& stay = state.homecoming->stay;
  const bool dark = stay.doused && stay.glitter == 0;
  const int32_t eggs = dark && state.homecoming->has(Hatchling::veil) ? 0 : state.collected;
  return senses.touch + senses.egg * eggs + (dark ? 0_fx : Fixed(senses.lantern));
}

Awareness alarm_of(const State& state) {
  Awareness most = Awareness::unaware;
  for (const Creature& it : state.creatures) {
    if (it.mind) most = std::max(most, it.mind->awareness);
  }
  return most;
}

void make_noise(const Tuning& tuning, State& state, Point at) {
  for (Creature& it : state.creatures) {
    if (it.mind && it.mind->awareness != Awareness::hunting && within(it.at, at, tuning.homecoming->senses.noise))
      search(tuning, it, at);
  }
}

void update_minds(const Config& config, State& state, Events& events) {
  for (Creature& it : state.creatures) {
    if (it.mind) update_mind(config, state, it, events);
  }
}

}  // namespace clew::deep
