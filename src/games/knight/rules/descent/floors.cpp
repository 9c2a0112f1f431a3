#include "games/knight/rules/descent/floors.hpp"

#include <algorithm>
#include <array>

#include "games/knight/rules/blows.hpp"
#include "games/knight/rules/descent/creatures.hpp"
#include "maze/distances.hpp"
#include "maze/rooms.hpp"

namespace clew::knight::descent {
namespace {

using maze::Area;

constexpr int32_t smallest_side = 15;
constexpr int32_t largest_side = 21;
constexpr int32_t chambers_across = 3;
constexpr Tile start_cell{0, 2};
constexpr Tile stairs_cell{2, 0};
constexpr Tile middle_cell{1, 1};

/// Each is first met on its floor, and is that floor's commonest.
constexpr std::array<std::pair<EnemyKind, int32_t>, 7> first_floors{{{EnemyKind::ant, 1},
                                                                     {EnemyKind::wizard, 2},
                                                                     {EnemyKind::pill_bug, 3},
                                                                     {EnemyKind::wasp, 4},
                                                                     {EnemyKind::bombardier, 6},
                                                                     {EnemyKind::spider, 7},
                                                                     {EnemyKind::nurse, 9}}};
constexpr std::array hazards{Ground::pit, Ground::puffball, Ground::water, Ground::thorns};

EnemyKind any_enemy(int32_t level, Random& random) {
  const auto known = std::ranges::count_if(first_floors, [&](const auto& it) { return it.second <= level; });
  return first_floors[random.below(static_cast<int32_t>(known))].first;
}

Ground any_hazard(int32_t level, Random& random) {
  return hazards[random.below(std::min<int32_t>(level, hazards.size()))];
}

class Builder {
 public:
  Builder(const Config& config, int32_t level)
      : figures_(*config.tuning.descent),
        safe_distance_(config.tuning.floor.safe_distance),
        level_(level),
        forecast_(forecast(config.seed, level)),
        random_(Random::stream(config.seed, "descent", level)) {}

  Floor build() {
    lay_out_chambers();
    join_chambers();
    // Far from both the start and the stairs.
    const Tile key_cell = has_queen(level_) ? middle_cell : random_.pick(std::array<Tile, 2>{{{0, 0}, {2, 2}}});
    floor_.key = chambers_[key_cell].centre();
    scatter_hazards();
    populate();
    return std::move(floor_);
  }

 private:
  /// Where three chambers start along one side, and then where a fourth would. The middle one is the widest.
  std::array<int32_t, 4> divide(int32_t side) {
    const int32_t third = (side - 2) / chambers_across;
    const int32_t first = third - random_.below(2);
    const int32_t last = third - random_.below(2);
    return {0, first + 1, side - last, side + 1};
  }

  void lay_out_chambers() {
    const int32_t side = std::min(largest_side, smallest_side + (level_ - 1) / 2);
    const std::array columns = divide(side);
    const std::array rows = divide(side);
    floor_.walls = maze::Walls::filled(side, side, maze::Block::wall);
    floor_.ground = maze::Grid<Ground>::like(floor_.walls, Ground::plain);
    for (const Tile cell : chambers_.area()) {
      chambers_[cell] = {columns[cell.x], rows[cell.y], columns[cell.x + 1] - columns[cell.x] - 1,
                         rows[cell.y + 1] - rows[cell.y] - 1};
      fill(floor_.walls, chambers_[cell], maze::Block::floor);
      if (cell != start_cell && cell != stairs_cell) floor_.rooms.push_back(chambers_[cell]);
    }
    floor_.rooms.insert(floor_.rooms.begin(), {chambers_[start_cell], chambers_[stairs_cell]});
  }

  /// A random tile of the wall on one side of a chamber.
  Tile wall_of(Tile cell, Direction side) {
    Tile tile = random_tile(chambers_[cell], random_);
    while (chambers_[cell].contains(tile)) tile = step(tile, side);
    return tile;
  }

  void open_way(Tile tile, Direction through) {
    floor_.walls[tile] = maze::Block::floor;
    kept_clear_.insert(kept_clear_.end(), {tile, step(tile, through), step(tile, through, -1)});
  }

  /// A wall gets a doorway if its chambers are not yet joined, and otherwise a doorway or a crack.
  void join_chambers() {
    std::vector<std::pair<Tile, Direction>> walls;
    for (const Tile cell : chambers_.area()) {
      for (const Direction side : {Direction::east, Direction::south}) {
        const Tile other = step(cell, side);
        if (chambers_.contains(other) && cell != stairs_cell && other != stairs_cell) walls.emplace_back(cell, side);
      }
    }
    random_.shuffle(walls);
    for (const auto& [cell, side] : walls) {
      const Tile tile = wall_of(cell, side);
      const bool joined = !maze::shortest_path(floor_.walls, step(tile, side), step(tile, side, -1)).empty();
      if (!joined || random_.chance(1, 3)) {
        // Two tiles wide, so that one enemy cannot cork it.
        const bool room_to_the_right = chambers_[cell].contains(step(step(tile, side, -1), turned(side, 1)));
        open_way(tile, side);
        open_way(step(tile, turned(side, room_to_the_right ? 1 : -1)), side);
      } else {
        (*floor_.ground)[tile] = Ground::cracked_wall;
        kept_clear_.insert(kept_clear_.end(), {step(tile, side), step(tile, side, -1)});
      }
    }
    const Direction outward = random_.chance(1, 2) ? Direction::south : Direction::west;
    floor_.door = wall_of(stairs_cell, outward);
    open_way(floor_.door, outward);
  }

  /// The plain ground that he can walk to without the key.
  const std::vector<Tile>& reachable() {
    flood_.spread(
        floor_.walls.area(), floor_.start(), [&](Tile /*from*/, Tile to) { return floor_.is_walkable(to); },
        [](Tile /*tile*/) { return false; });
    return flood_.reached();
  }

  void scatter_hazards() {
    std::vector<Tile> sites = reachable();
    size_t open = sites.size();
    random_.shuffle(sites);
    sites.resize(open * figures_.hazard_percent / 100);
    for (const Tile site : sites) {
      const Ground hazard = random_.chance(1, 2) ? forecast_.hazard : any_hazard(level_, random_);
      // Hazards come in pairs, which makes pools, hedges and puffballs that set each other off.
      for (const Tile tile : {site, step(site, random_.pick(maze::directions))}) {
        const bool kept =
            tile == floor_.key || chebyshev(tile, floor_.start()) <= 1 || std::ranges::count(kept_clear_, tile) > 0;
        if (kept || !floor_.is_walkable(tile)) continue;
        (*floor_.ground)[tile] = hazard;
        if (reachable().size() + 1 == open) {
          --open;
        } else {
          (*floor_.ground)[tile] = Ground::plain;
        }
      }
    }
  }

  void add(EnemyKind kind, Tile tile) {
    const int32_t id = level_ * ids_per_level + static_cast<int32_t>(floor_.enemies.size());
    floor_.enemies.push_back(make_enemy(figures_, level_, id, kind, {tile, random_.pick(maze::directions)}));
  }

  void populate() {
    constexpr int32_t most_extra = 10;
    std::vector<Tile> sites = reachable();
    std::erase_if(sites, [&](Tile tile) {
      return tile == floor_.key || chebyshev(tile, floor_.start()) <= safe_distance_ ||
             std::ranges::count(kept_clear_, tile) > 0;
    });
    random_.shuffle(sites);
    if (level_ % figures_.floors_per_potion == 0 && !sites.empty()) {
      floor_.potions.push_back(sites.back());
      sites.pop_back();
    }
    int32_t count = figures_.enemies + std::min(most_extra, level_ * 2 / 3);
    if (has_queen(level_)) {
      add(EnemyKind::queen, floor_.key);
      count /= 2;
    }
    sites.resize(std::min<size_t>(sites.size(), count));
    for (const Tile site : sites) {
      const int32_t draw = random_.below(5);
      add(draw < 2 ? forecast_.enemy : draw == 2 ? EnemyKind::ant : any_enemy(level_, random_), site);
    }
  }

  const Figures& figures_;
  int32_t safe_distance_;
  int32_t level_;
  Forecast forecast_;
  Random random_;
  Floor floor_;
  maze::Grid<Area> chambers_ = maze::Grid<Area>::filled(chambers_across, chambers_across);
  /// Doorways, and the tiles before them.
  std::vector<Tile> kept_clear_;
  maze::Flood flood_;
};

}  // namespace

Forecast forecast(Seed seed, int32_t level) {
  Random random = Random::stream(seed, "forecast", level);
  Forecast ahead{};
  ahead.enemy = any_enemy(level, random);
  ahead.hazard = level <= std::ssize(hazards) ? hazards[level - 1] : any_hazard(level, random);
  for (const auto& [kind, first] : first_floors) {
    if (first == level) ahead.enemy = kind;
  }
  return ahead;
}

Floor make_floor(const Config& config, int32_t level) {
  return config.drawn ? *config.drawn : Builder(config, level).build();
}

}  // namespace clew::knight::descent
