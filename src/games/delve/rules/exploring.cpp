#include "games/delve/rules/exploring.hpp"

#include "games/delve/rules/ambush.hpp"
#include "games/delve/rules/fight.hpp"
#include "games/delve/rules/hero.hpp"
#include "games/delve/rules/labyrinth.hpp"
#include "games/delve/rules/loot.hpp"
#include "games/delve/rules/relics/quest.hpp"

namespace clew::delve {
namespace {

/// A player's own maze can be much longer than a generated one, and gets a ration for each so many moves.
constexpr int32_t moves_a_ration = 12;

/// The hero sees along straight passages, and never round a corner.
void look_around(const Labyrinth& labyrinth, State& state) {
  state.known[state.at()] = Known::visited;
  for (const Direction way : maze::directions) {
    for (Tile chamber = state.at(); labyrinth.leads(chamber, way);) {
      chamber = step(chamber, way, stride);
      state.known[chamber] = std::max(state.known[chamber], Known::seen);
    }
  }
}

void risk_ambush(const Config& config, State& state, Events& events) {
  const Labyrinth& labyrinth = labyrinth_of(config, state);
  if (state.quest) feel_draught(config, state, events);
  Stepped turn{labyrinth.distance(state.at()), labyrinth.length(), state.steps,
               risk_at(config, state, state.at()).total()};
  turn.ambush = state.luck.chance(turn.chance.millionths, Chance::certain);
  events.emplace_back(turn);
  add(state.turns, 1);
  add(state.steps, 1);
  if (!turn.ambush) return;
  std::vector<int32_t> prowling = residents(config, state.level, false);
  if (prowling.size() > 1) std::erase(prowling, state.last_species);
  const int32_t species = state.luck.pick(prowling);
  const Modifier modifier = state.luck.pick(modifiers_at(turn.distance, turn.length));
  start_fight(config, state, species, modifier, Encounter::ambush, events);
}

int32_t place_of(const Config& config, const State& state, const Site& site) {
  return static_cast<int32_t>(&site - labyrinth_of(config, state).sites.data());
}

}  // namespace

void enter_labyrinth(const Config& config, State& state, int32_t level) {
  state.level = level;
  const Labyrinth& labyrinth = labyrinth_of(config, state);
  const LabyrinthTuning& tuning = config.tuning.labyrinth;
  state.thread = {labyrinth.start};
  state.known = maze::Grid<Known>::like(labyrinth.walls);
  state.spent.clear();
  state.spoils = (labyrinth.length() * tuning.paying_ambushes + 50) / 100;
  state.late_wins = {};
  state.hero.rations = tuning.rations;
  if (config.labyrinths.size() == 1) add(state.hero.rations, labyrinth.length() / moves_a_ration, most_supplies);
  Random stock = Random::stream(config.seed, "wares", level);
  state.wares.resize(wares_on_offer);
  for (Item& item : state.wares) item = roll_item(config, state, Rarity::uncommon, stock);
  look_around(labyrinth, state);
  if (state.quest) light_candle(config, state);
}

void descend(const Config& config, State& state, Events& events) {
  ++state.levels_won;
  add(state.score, points_a_labyrinth + (state.quest ? points_at_stairs(config, state) : 0));
  events.emplace_back(LevelCleared{state.level});
  if (state.level == std::ssize(config.labyrinths)) return;
  heal(config, state.hero, 100);
  enter_labyrinth(config, state, state.level + 1);
}

void walk(const Config& config, State& state, Direction way, Events& events) {
  const Tile next = step(state.at(), way, stride);
  if (state.quest) step_by_candle(config, state, next, events);
  // The thread is wound back up wherever the hero meets it again.
  state.thread.erase(std::ranges::find(state.thread, next), state.thread.end());
  state.thread.push_back(next);
  look_around(labyrinth_of(config, state), state);
  risk_ambush(config, state, events);
}

void rest(const Config& config, State& state, Events& events) {
  --state.hero.rations;
  events.emplace_back(Healed{Cure::rest, heal(config, state.hero, config.tuning.hero.rest_heals)});
  if (state.quest) burn_candle(state, events);
  risk_ambush(config, state, events);
}

bool is_spent(const Config& config, const State& state, const Site& site) {
  return std::ranges::find(state.spent, place_of(config, state, site)) != state.spent.end();
}

const Site* site_at(const Config& config, const State& state, Tile chamber) {
  const std::vector<Site>& sites = labyrinth_of(config, state).sites;
  const auto found = std::ranges::find(sites, chamber, &Site::at);
  return found == sites.end() || is_spent(config, state, *found) ? nullptr : &*found;
}

void spend_site(const Config& config, State& state) {
  if (const Site* site = site_at(config, state, state.at())) state.spent.push_back(place_of(config, state, *site));
}

bool is_on_map(const State& state, const Site& site) {
  return site.is_monster() || state.known[site.at] != Known::hidden;
}

Tile riskiest_step(const Config& config, const State& state) {
  const Labyrinth& labyrinth = labyrinth_of(config, state);
  std::optional<Tile> deepest;
  for (const Direction way : maze::directions) {
    const Tile next = step(state.at(), way, stride);
    if (labyrinth.leads(state.at(), way) && (!deepest || labyrinth.walk[next] > labyrinth.walk[*deepest]))
      deepest = next;
  }
  return deepest.value_or(state.at());
}

void flood_inked_map(const Config& config, const State& state, maze::Flood& flood) {
  const Labyrinth& labyrinth = labyrinth_of(config, state);
  const auto can_step = [&](Tile from, Tile to) {
    return is_open(labyrinth.walls, to) && (!labyrinth.is_chamber(from) || state.known[from] != Known::hidden);
  };
  flood.spread(labyrinth.walls.area(), state.at(), can_step, [](Tile /*tile*/) { return false; });
}

}  // namespace clew::delve
