#include "games/deep/rules/drawn_reef.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "games/deep/rules/reef_generator.hpp"
#include "games/deep/rules/stocking.hpp"
#include "maze/distances.hpp"

namespace clew::deep {
namespace {

constexpr int32_t most_drawn_eggs = 40;
constexpr size_t most_drawn_creatures = 60;
/// From a vent's eruption to that of one a block to the east or south: about the time that the fish takes.
constexpr Ticks vent_wave = 20;

/// What cannot be reached from the start becomes rock.
Reef bare_reef(const std::vector<std::string>& rows) {
  const maze::Layout layout = maze::from_rows(rows);
  if (!layout.start) throw Error("it needs an S, where the fish starts and has its home");
  const maze::Distances from_home = distances_from(layout.walls, *layout.start);
  Reef reef{layout.walls, maze::Grid<Trap>::like(layout.walls), *layout.start};
  for (const Tile tile : reef.walls.area()) {
    if (from_home[tile] == maze::unreachable) reef.walls[tile] = maze::Block::wall;
  }
  return reef;
}

std::optional<Trap> trap_named(const std::string& name, bool homecoming) {
  if (name == "kelp") return Trap{.kelp = true};
  if (homecoming && name == "bloom") return Trap{.bloom = true};
  if (homecoming && name == "net") return Trap{.net = true};
  for (const Direction way : maze::directions) {
    if (name == fmt::format("current_{}", name_of(way))) return Trap{.current = way};
  }
  return std::nullopt;
}

/// From where it stands to the far end of its longest straight passage.
void patrol_in_line(const Reef& reef, Creature& jellyfish) {
  const Tile from = maze::tile_at(jellyfish.at);
  Tile farthest = from;
  for (const Direction way : maze::directions) {
    Tile end = from;
    while (is_open(reef.walls, step(end, way))) end = step(end, way);
    if (manhattan(from, end) > manhattan(from, farthest)) farthest = end;
  }
  jellyfish.post = jellyfish.at + centre_of(farthest - from);
}

void add_drawn_creature(Config& config, Kind kind, Tile tile, Random& random) {
  const Tuning& tuning = config.tuning;
  Creature& it = add_creature(config.reef, config.start, kind, tile, random);
  if (kind == Kind::turtle) it.eggs = tuning.reef.eggs_per_turtle;
  if (kind == Kind::jellyfish_green) patrol_in_line(config.reef, it);
  if (is_hunter(kind) && tuning.homecoming) it.mind = Mind{.goal = it.at};
  if (kind != Kind::vent) return;
  const HazardsTuning& vents = tuning.homecoming->hazards;
  const Ticks round = vents.vent_rest_ticks + vents.vent_warning_ticks + vents.vent_ticks;
  it.begin(Action::lurking, 1 + (tile.x + tile.y) * vent_wave % std::min(round, longest_wait));
}

void add_piece(Config& config, const sim::Piece& piece, Random& random) {
  const Tile tile{piece.x, piece.y};
  const bool homecoming = config.tuning.homecoming.has_value();
  const std::optional<Kind> kind = from_name<Kind>(piece.kind);
  if (!is_open(config.reef.walls, tile)) throw piece.fault("is walled off from the start");
  if (piece.kind == "egg") {
    config.start.eggs.push_back(tile);
  } else if (const std::optional<Trap> trap = trap_named(piece.kind, homecoming)) {
    config.reef.traps[tile] = *trap;
  } else if (kind && (homecoming || *kind <= Kind::turtle)) {
    add_drawn_creature(config, *kind, tile, random);
  } else {
    throw piece.fault("is not a piece of this mode");
  }
}

}  // namespace

void lay_drawn_reef(const sim::Setup& setup, Config& config, Random& random) {
  config.reef = bare_reef(setup.maze);
  config.start = {.fish = {.at = centre_of(config.reef.home)}};
  for (const sim::Piece& piece : setup.trial->pieces) add_piece(config, piece, random);
  require(eggs_left(config.start) > 0, "it needs an egg, or a turtle to carry some");
  require(eggs_left(config.start) <= most_drawn_eggs,
          fmt::format("it has more than the limit of {} eggs", most_drawn_eggs));
  require(config.start.creatures.size() <= most_drawn_creatures,
          fmt::format("it has more than the limit of {} creatures", most_drawn_creatures));
  require(is_all_swimmable(config.reef), "its currents must leave a way to every block, and home again");
}

std::vector<Hatchling> hatchlings_in_kit(const sim::Setup& setup) {
  std::vector<Hatchling> hatchlings;
  if (!setup.trial) return hatchlings;
  for (const std::string& name : setup.trial->kit) {
    const std::optional<Hatchling> it = from_name<Hatchling>(name);
    if (!it) throw Error(fmt::format("{} is not a hatchling", in_quotes(name)));
    if (std::ranges::count(hatchlings, *it) == 0) hatchlings.push_back(*it);
  }
  require(hatchlings.size() < reef_count, "the fish takes two hatchlings at most");
  return hatchlings;
}

}  // namespace clew::deep
