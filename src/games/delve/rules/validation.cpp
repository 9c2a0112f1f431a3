// Checks what comes from outside: a setup before it is played, and a saved state before it is stepped or drawn.
#include "core/error.hpp"
#include "games/delve/rules/blows.hpp"
#include "games/delve/rules/drawn_labyrinth.hpp"
#include "games/delve/rules/labyrinth.hpp"
#include "games/delve/rules/loot.hpp"
#include "games/delve/rules/relics/quest.hpp"
#include "games/delve/rules/relics/reports.hpp"
#include "games/delve/rules/rules.hpp"

namespace clew::delve {
namespace {

/// In bytes: the longest name and lore that the files allow, at four bytes a letter.
constexpr size_t longest_text = 800;

bool within(int32_t value, int64_t least, int64_t most) { return value >= least && value <= most; }
bool is_count(int32_t value) { return within(value, 0, most_count); }
bool is_name(const std::string& name) { return !name.empty() && name.size() <= longest_text; }

bool is_sound(const Species& species) {
  return is_name(species.name) && species.lore.size() <= longest_text && species.stances.size() <= most_stances &&
         std::ranges::all_of(species.stances, is_name, &Stance::name);
}

bool is_listed(const Config& config, int32_t species, std::optional<int32_t> stance) {
  return within(species, 0, std::ssize(config.species) - 1) &&
         (!stance || within(*stance, 0, std::ssize(config.species[species].stances) - 1));
}

void validate_belongings(const Config& config, const State& state) {
  const Hero& hero = state.hero;
  require(hero.pack.size() <= pack_size && state.wares.size() <= wares_on_offer, "there are too many items");
  const auto listed = [&](Item item) { return within(item.kind, 0, std::ssize(config.items) - 1); };
  require(std::ranges::all_of(hero.pack, listed) && std::ranges::all_of(state.wares, listed) &&
              std::ranges::all_of(hero.worn, [&](const std::optional<Item>& item) { return !item || listed(*item); }),
          "an item is not in the item list");
  require(within(hero.potions, 0, most_supplies) && within(hero.rations, 0, most_supplies) && is_count(hero.gold),
          "the supplies are out of range");
}

void validate_hero(const Config& config, const Hero& hero) {
  require(within(hero.rank, 1, top_rank) && is_count(hero.experience) &&
              std::ranges::all_of(hero.rewards, [](int32_t count) { return within(count, 0, top_rank); }),
          "the hero's level is out of range");
  require(within(hero.hp, 0, as_fighter(config, hero).max_hp), "the hero's health is out of range");
}

void validate_map(const Labyrinth& labyrinth, const State& state) {
  require(state.known.is_sound(2 * largest_own_maze + 1) && state.known.area() == labyrinth.walls.area(),
          "the map is not the size of the labyrinth");
  require(!state.thread.empty() && state.thread.size() <= labyrinth.walls.cells.size() &&
              std::ranges::all_of(state.thread, [&](Tile tile) { return labyrinth.is_chamber(tile); }),
          "the thread leaves the chambers");
  require(state.spent.size() <= labyrinth.sites.size(), "more sites are spent than there are");
}

void validate_fight(const Config& config, const State& state) {
  require(is_listed(config, state.fight->species, state.fight->stance), "the monster is not in the monster list");
  require(within(state.fight->fury, 0, most_fury), "the monster's fury is out of range");
  require(within(state.fight->hp, 1, monster_in_fight(config, state.level, *state.fight).max_hp),
          "the monster's health is out of range");
}

}  // namespace

Config Rules::configure(const sim::Setup& setup) {
  Config config{setup.seed, Vocabulary(setup.revision), decoded_in_full<Tuning>(setup.tuning),
                decoded_in_full<std::vector<ItemKind>>(setup.content.at("items")),
                decoded_in_full<std::vector<Species>>(setup.content.at("monsters"))};
  require(!config.items.empty() && std::ranges::all_of(config.items, is_name, &ItemKind::name),
          "the item list is empty, or a name in it is empty or too long");
  require(!config.species.empty() && std::ranges::all_of(config.species, is_sound),
          "the monster list is empty, or a name or a list of stances in it is too long");
  require(config.tuning.relics.has_value() == (setup.mode == "relics"),
          "the table relics is for the mode of that name");
  if (config.tuning.relics) {
    require(config.tuning.monster_choice == MonsterChoice::habits, "in Relics monsters always pick by their habits");
    config.regions = draw_regions(setup.seed);
  }
  if (setup.trial) config.kit = read_kit(config.tuning, *setup.trial);
  if (!setup.maze.empty()) {
    if (setup.trial)
      read_labyrinth(config, setup.maze, *setup.trial);
    else
      config.labyrinths.push_back(furnish_own_maze(config, setup.maze));
    return config;
  }
  for (int32_t level = 1; level <= labyrinth_count; ++level)
    config.labyrinths.push_back(generate_labyrinth(config, level));
  return config;
}

void Rules::validate(const Config& config, const State& state) {
  require(within(state.level, 1, std::ssize(config.labyrinths)), "there is no such labyrinth");
  require(within(state.levels_won, state.level - 1, state.level), "the labyrinths cleared do not match the labyrinth");
  require(std::ranges::all_of(
              std::array{state.steps, state.spoils, state.turns, state.kills, state.score, state.late_wins.value},
              is_count),
          "a count is out of range");
  require(state.hero.build.has_value() == config.tuning.relics.has_value(), "it is of another mode");
  validate_belongings(config, state);
  validate_hero(config, state.hero);
  validate_map(labyrinth_of(config, state), state);
  for (const Sighting& seen : state.bestiary) {
    require(is_listed(config, seen.species, seen.stance) && std::ranges::all_of(seen.attacks, is_count) &&
                std::ranges::all_of(seen.parries, is_count),
            "the bestiary is out of range");
  }
  require(state.hero.hp > 0 || state.fight, "the hero fell to nothing");
  if (state.fight) validate_fight(config, state);
  validate_quest(config, state);
}

}  // namespace clew::delve
