#include "games/delve/bot/percept.hpp"

#include "games/delve/rules/exploring.hpp"
#include "games/delve/rules/habits.hpp"
#include "games/delve/rules/loot.hpp"

namespace clew::delve {
namespace {

SeenFight see_fight(const Config& config, const State& state) {
  const Fight& fight = *state.fight;
  SeenFight seen{monster_in_fight(config, state.level, fight), fight.hp, fight.encounter,
                 config.species[fight.species].knack};
  if (const Stance* stance = stance_of(config, fight)) seen.stance = *stance;
  if (const Sighting* tallies = find_sighting(state.bestiary, fight.species, fight.stance)) seen.tallies = *tallies;
  if (state.quest) {
    seen.bout = bout_of(config, state, fight);
    seen.bout->duel().target = {};
  }
  return seen;
}

std::vector<Place> see_places(const Config& config, const State& state) {
  maze::Flood flood;
  flood_inked_map(config, state, flood);
  const maze::Distances& walk = flood.distances();
  auto first_steps = maze::Grid<Direction>::like(walk);
  std::vector<Place> places;
  for (const Tile tile : flood.reached()) {
    if (const std::optional<Direction> back = downhill(walk, tile)) {
      first_steps[tile] = walk[tile] == 1 ? opposite(*back) : first_steps[step(tile, *back)];
    }
    if (!labyrinth_of(config, state).is_chamber(tile)) continue;
    places.push_back({tile, walk[tile] / stride, first_steps[tile], state.known[tile] == Known::hidden});
    const Site* site = site_at(config, state, tile);
    if (site != nullptr && is_on_map(state, *site)) places.back().site = *site;
  }
  return places;
}

}  // namespace

Percept perceive(const Config& config, const State& state, bool whole_map) {
  const Labyrinth& labyrinth = labyrinth_of(config, state);
  Percept percept{.level = state.level,
                  .hero = state.hero,
                  .fighter = hero_in_fight(config, state),
                  .exit = labyrinth.exit,
                  .pay = pay_percent(config, state, Encounter::ambush),
                  .choices = choices(config, state)};
  if (state.quest) {
    percept.depth_left = labyrinth_of(config, state).length() - labyrinth_of(config, state).distance(state.at());
    percept.candle = state.quest->candle;
    percept.options = state.quest->offer.options;
  }
  if (state.fight) {
    percept.fight = see_fight(config, state);
    return percept;
  }
  State shown = state;
  if (whole_map) std::ranges::fill(shown.known.cells, Known::seen);
  percept.places = see_places(config, shown);
  for (const Site& site : labyrinth.sites) {
    if (site.kind == SiteKind::static_monster) percept.lairs.push_back(site.at);
  }
  const std::optional<Site>& here = percept.places.front().site;
  if (here && here->kind == SiteKind::trader) percept.wares = state.wares;
  return percept;
}

}  // namespace clew::delve
