#include "games/knight/rules/drawn_floor.hpp"

#include "core/text.hpp"
#include "games/knight/rules/descent/creatures.hpp"
#include "games/knight/rules/descent/floors.hpp"
#include "maze/distances.hpp"

namespace clew::knight {
namespace {

/// Where the door is on a floor that has none: out of reach and of sight.
constexpr Tile no_door{-99, -99};

Direction longest_view(const maze::Walls& walls, Tile from) {
  return std::ranges::max(maze::directions, {}, [&](Direction way) {
    int32_t tiles = 0;
    while (is_open(walls, step(from, way, tiles + 1))) ++tiles;
    return tiles;
  });
}

class FloorReader {
 public:
  FloorReader(const Tuning& tuning, const maze::Layout& layout) : tuning_(tuning) {
    require(layout.start.has_value(), "the maze has no start: add an S");
    require(layout.exits.size() == 1, "the maze needs one E, for the stairs");
    const Tile start = *layout.start;
    const Tile stairs = layout.exits.front();
    floor_ = {.walls = layout.walls,
              .rooms = {maze::Area::around(start, 0), maze::Area::around(stairs, 1)},
              .door = no_door,
              .key = start,
              .has_key = true,
              .drawn = Marks{start, stairs}};
    if (tuning.descent) floor_.ground = maze::Grid<Ground>::like(floor_.walls, Ground::plain);
  }

  Floor read(const std::vector<sim::Piece>& pieces) {
    for (const sim::Piece& piece : pieces) place(piece);
    floor_.drawn->facing = longest_view(floor_.walls, floor_.start());
    for (Enemy& enemy : floor_.enemies) enemy.body.facing = longest_view(floor_.walls, enemy.body.tile);
    require_a_way();
    return std::move(floor_);
  }

 private:
  void place(const sim::Piece& piece) {
    const Tile tile{piece.x, piece.y};
    const std::optional<EnemyKind> enemy = from_name<EnemyKind>(piece.kind);
    const Ground ground = from_name<Ground>(piece.kind).value_or(Ground::plain);
    if (piece.kind == "potion") {
      floor_.potions.push_back(tile);
    } else if (piece.kind == "key") {
      place_key(piece);
    } else if (piece.kind == "door") {
      if (std::exchange(door_, &piece) != nullptr) throw piece.fault("is a second one, and a floor has one door");
      floor_.door = tile;
    } else if (enemy && (tuning_.descent || *enemy <= EnemyKind::wizard)) {
      place_enemy(piece, *enemy);
    } else if (ground != Ground::plain && floor_.ground) {
      (*floor_.ground)[tile] = ground;
      if (ground == Ground::cracked_wall) floor_.walls[tile] = maze::Block::wall;
    } else {
      throw piece.fault("is no piece of this game and mode");
    }
  }

  void place_key(const sim::Piece& piece) {
    if (std::exchange(key_, &piece) != nullptr) throw piece.fault("is one too many: a floor has one key, or one queen");
    floor_.key = {piece.x, piece.y};
    floor_.has_key = false;
  }

  void place_enemy(const sim::Piece& piece, EnemyKind kind) {
    if (floor_.enemies.size() == most_drawn_enemies)
      throw piece.fault("is past the limit of " + std::to_string(most_drawn_enemies) + " enemies");
    if (kind == EnemyKind::queen) place_key(piece);
    const int32_t id = descent::ids_per_level + static_cast<int32_t>(floor_.enemies.size());
    const Body body{{piece.x, piece.y}};
    floor_.enemies.push_back(tuning_.descent ? descent::make_enemy(*tuning_.descent, 1, id, kind, body)
                                             : Enemy{id, kind, body});
  }

  /// He can wade, and break a cracked wall, but the stairs end his walk.
  maze::Distances steps_from_start(bool unlocked) const {
    maze::Flood flood;
    const auto can_step = [&](Tile from, Tile to) {
      const Ground ground = floor_.ground_at(to);
      return from != floor_.stairs() && (unlocked || to != floor_.door) && ground != Ground::pit &&
             (is_open(floor_.walls, to) || ground == Ground::cracked_wall);
    };
    flood.spread(floor_.walls.area(), floor_.start(), can_step, [](Tile /*tile*/) { return false; });
    return flood.distances();
  }

  void require_a_way() {
    if (door_ != nullptr && key_ == nullptr) throw door_->fault("needs a key: add one");
    const maze::Distances locked = steps_from_start(false);
    if (key_ != nullptr && locked[floor_.key] == maze::unreachable)
      throw key_->fault("needs a way from the start that passes neither the door nor the stairs");
    if (steps_from_start(true)[floor_.stairs()] == maze::unreachable)
      throw Error("the stairs need a way from the start", floor_.stairs().y + 1);
    for (const Direction way : maze::directions) {
      if (locked.at_or(step(floor_.door, way, -1), maze::unreachable) != maze::unreachable) floor_.drawn->inwards = way;
    }
  }

  const Tuning& tuning_;
  Floor floor_;
  const sim::Piece* key_ = nullptr;
  const sim::Piece* door_ = nullptr;
};

}  // namespace

Floor read_floor(const Tuning& tuning, const std::vector<std::string>& rows, const sim::Trial& trial) {
  return FloorReader(tuning, maze::from_rows(rows)).read(trial.pieces);
}

std::vector<descent::Charm> read_kit(const Tuning& tuning, const sim::Trial& trial) {
  std::vector<descent::Charm> charms;
  for (const std::string& id : trial.kit) {
    const std::optional<descent::Charm> charm = from_name<descent::Charm>(id);
    require(charm && tuning.descent, in_quotes(id) + " is no kit of this game and mode");
    if (std::ranges::count(charms, *charm) == 0) charms.push_back(*charm);
    require(std::ssize(charms) <= tuning.descent->charms,
            "the knight wears only " + std::to_string(tuning.descent->charms.value) + " charms");
  }
  return charms;
}

}  // namespace clew::knight
