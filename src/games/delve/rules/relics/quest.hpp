// A run of Relics outside its fights: regions, the pick of a hero, offers of relics, and the candle.
#pragma once

#include "games/delve/rules/events.hpp"

namespace clew::delve {

/// What an offer's options are places in: the heroes, and then the relics.
inline constexpr auto option_ids = [] {
  std::array<std::string_view, names_of<Calling>.size() + names_of<Relic>.size()> ids{};
  std::ranges::copy(names_of<Relic>, std::ranges::copy(names_of<Calling>, ids.begin()).out);
  return ids;
}();

constexpr std::optional<Relic> relic_at(int32_t option) {
  const auto place = option - std::ssize(every<Calling>);
  return place < 0 ? std::nullopt : std::optional(every<Relic>[place]);
}

inline bool has_offer(const State& state) { return state.quest && state.quest->offer.is_open(); }

EachLabyrinth<Region> draw_regions(Seed seed);

/// Opens the offer of the three heroes, unless a trial's kit names one.
void begin_quest(const Config& config, State& state);
/// Of the relics that the hero lacks and has a use for.
void offer_relics(const Config& config, State& state, Events& events);
void take_option(const Config& config, State& state, int32_t place, Events& events);
/// Whether the hero can make a monster bleed.
bool draws_blood(const Config& config, const Hero& hero);

int32_t full_candle(const Config& config, const State& state);
/// On entering a labyrinth.
void light_candle(const Config& config, State& state);
/// Wax lights a candle that has gone out.
void add_wax(State& state, int32_t steps);
void burn_candle(State& state, Events& events);
/// Once the candle is only just enough for it, the way to the stairs is drawn: the dark is a choice, and not bad luck.
void feel_draught(const Config& config, State& state, Events& events);
/// Before the hero is moved to `next`.
void step_by_candle(const Config& config, State& state, Tile next, Events& events);
void ink_whole_map(const Config& config, State& state);

/// What a lair or a boss gives besides its loot. A lair's relic cannot be found in the dark.
void claim_prize(const Config& config, State& state, Encounter encounter, Events& events);
/// For the health and the candle that are left.
int32_t points_at_stairs(const Config& config, const State& state);

}  // namespace clew::delve
