#include "games/delve/rules/labyrinth.hpp"

#include "core/error.hpp"
#include "games/delve/rules/ambush.hpp"
#include "games/delve/rules/chambers.hpp"
#include "games/delve/rules/relics/incidents.hpp"
#include "maze/loops.hpp"

namespace clew::delve {
namespace {

constexpr int32_t shortest_length = 3;

/// A growing tree: it mostly winds on from its newest chamber, and branches from an older one `branching` times in 100.
maze::Walls carve(int32_t chambers, Tile start, int32_t branching, Random& random) {
  maze::Walls walls = maze::Walls::filled(stride * chambers + 1, stride * chambers + 1, maze::Block::wall);
  std::vector<Tile> growing{start};
  walls[start] = maze::Block::floor;
  while (!growing.empty()) {
    const auto count = static_cast<int32_t>(growing.size());
    const int32_t place = random.chance(branching, 100) ? random.below(count) : count - 1;
    const Tile from = growing[place];
    auto ways = maze::directions;
    random.shuffle(ways);
    const auto way = std::ranges::find_if(ways, [&](Direction it) {
      return walls.at_or(step(from, it, stride), maze::Block::floor) == maze::Block::wall;
    });
    if (way == ways.end()) {
      growing.erase(growing.begin() + place);
      continue;
    }
    growing.push_back(step(from, *way, stride));
    walls[step(from, *way)] = walls[growing.back()] = maze::Block::floor;
  }
  return walls;
}

/// Walls up what cannot be reached, and finds the farthest chamber and the dead ends.
Labyrinth survey(maze::Walls walls, Tile start) {
  Labyrinth labyrinth{.walls = std::move(walls), .start = start, .exit = start};
  labyrinth.walk = distances_from(labyrinth.walls, start);
  for (const Tile tile : labyrinth.walls.area()) {
    if (labyrinth.walk[tile] == maze::unreachable) labyrinth.walls[tile] = maze::Block::wall;
    if (labyrinth.is_chamber(tile) && labyrinth.walk[tile] > labyrinth.walk[labyrinth.exit]) labyrinth.exit = tile;
  }
  labyrinth.dead_ends = maze::dead_ends(labyrinth.walls);
  return labyrinth;
}

/// The first few are fixed, so that even a small labyrinth has one of each.
SiteKind kind_of_site(int32_t place, int32_t lair_percent, Random& random) {
  constexpr std::array first{SiteKind::static_monster, SiteKind::trader, SiteKind::static_monster, SiteKind::shrine,
                             SiteKind::cache};
  if (place < std::ssize(first)) return first[place];
  if (random.chance(lair_percent, 100)) return SiteKind::static_monster;
  return random.chance(1, 3) ? SiteKind::shrine : SiteKind::cache;
}

void furnish(const Config& config, int32_t level, Labyrinth& labyrinth, Random& random) {
  const std::span<const Modifier> deepest = modifiers_at(1, 1);
  labyrinth.sites = {{labyrinth.exit, SiteKind::boss, random.pick(residents(config, level, true)), deepest[level - 1]}};

  std::vector<Tile> free = labyrinth.dead_ends;
  std::erase_if(free, [&](Tile tile) { return tile == labyrinth.start || tile == labyrinth.exit; });
  random.shuffle(free);
  const std::vector<int32_t> species = residents(config, level, false);
  for (int32_t place = 0; place < std::ssize(free); ++place) {
    Site site{free[place], kind_of_site(place, config.tuning.labyrinth.lairs, random)};
    if (site.is_monster()) {
      site.species = random.pick(species);
      site.modifier = random.pick(modifiers_at(labyrinth.distance(site.at), labyrinth.length()));
    }
    labyrinth.sites.push_back(site);
  }
  if (config.tuning.relics) place_incidents(config.seed, level, labyrinth);
}

}  // namespace

Labyrinth generate_labyrinth(const Config& config, int32_t level) {
  const LabyrinthTuning& tuning = config.tuning.labyrinth;
  Random random = Random::stream(config.seed, "level", level);
  const int32_t chambers = tuning.chambers[level - 1];
  const Tile start{1, stride * random.below(chambers) + 1};
  maze::Walls walls = carve(chambers, start, tuning.branching, random);
  open_loops(walls, tuning.loops, random);
  Labyrinth labyrinth = survey(std::move(walls), start);
  furnish(config, level, labyrinth, random);
  return labyrinth;
}

Labyrinth survey_own_maze(const maze::Layout& drawn) {
  const maze::Layout layout = as_chambers(drawn);
  Labyrinth labyrinth = survey(layout.walls, *layout.start);
  if (!layout.exits.empty()) {
    const auto reached = std::ranges::find_if(layout.exits, [&](Tile exit) { return labyrinth.is_chamber(exit); });
    require(reached != layout.exits.end(), "there is no way from the start to the exit");
    labyrinth.exit = *reached;
  }
  require(labyrinth.length() >= shortest_length,
          "the maze is too short: the exit must be 3 moves or more from the start");
  return labyrinth;
}

Labyrinth furnish_own_maze(const Config& config, const std::vector<std::string>& rows) {
  Labyrinth labyrinth = survey_own_maze(maze::from_rows(rows));
  Random random = Random::stream(config.seed, "level", 1);
  furnish(config, 1, labyrinth, random);
  return labyrinth;
}

std::vector<int32_t> residents(const Config& config, int32_t level, bool bosses) {
  const Region region = config.regions[level - 1];
  // A player's file may leave a labyrinth without monsters or a boss. The nearest match then stands in.
  const auto fit = [&](const Species& it) {
    const int32_t nearness = (it.boss == bosses ? labyrinth_count : 0) -
                             (it.labyrinth == 0 ? 0 : maze::gap(it.labyrinth, labyrinth_with(region)));
    const bool elsewhere = config.tuning.relics && it.region && it.region != region;
    return 2 * nearness - (elsewhere ? 1 : 0);
  };
  const int32_t best = fit(*std::ranges::max_element(config.species, {}, fit));
  std::vector<int32_t> found;
  for (int32_t place = 0; place < std::ssize(config.species); ++place) {
    if (fit(config.species[place]) == best) found.push_back(place);
  }
  return found;
}

}  // namespace clew::delve
