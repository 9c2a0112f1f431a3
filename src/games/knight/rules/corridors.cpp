#include "games/knight/rules/corridors.hpp"

#include <algorithm>

#include "maze/distances.hpp"
#include "maze/rooms.hpp"

namespace clew::knight {
namespace {

using maze::Area;

/// A gap in a room's wall, and the way out through it.
struct Doorway {
  Tile tile;
  Direction outward;

  Tile outside() const { return step(tile, outward); }
};

class Digger {
 public:
  Digger(maze::Walls& walls, const std::vector<Area>& rooms, Random& random)
      : walls_(walls), random_(random), reserved_(maze::Walls::like(walls)) {
    for (const Area& room : rooms) fill(reserved_, room.grown(1), maze::Block::wall);
  }

  /// At a random place in the side that faces `towards`. A gap that is already there, or beside it, is used again.
  Doorway open_doorway(const Area& room, Tile towards) {
    Direction outward = direction_to(room.centre(), towards);
    Tile tile = wall_beyond(room, outward);
    // The corner rooms have only two walls.
    while (!walls_.contains(tile)) {
      outward = turned(outward, 1);
      tile = wall_beyond(room, outward);
    }
    for (const int side : {1, -1}) {
      const Tile beside = step(tile, turned(outward, side));
      if (is_open(walls_, beside) && room.contains(step(beside, opposite(outward)))) return {beside, outward};
    }
    walls_[tile] = maze::Block::floor;
    return {tile, outward};
  }

  void join(const Area& one, const Area& other) {
    const Doorway first = open_doorway(one, other.centre());
    dig_to(first, open_doorway(other, first.tile));
  }

  void dig_to(const Doorway& from, const Doorway& to) {
    dig(from, [&](Tile tile) { return tile == to.outside(); });
  }

  void dig_to_edge(const Doorway& from) {
    dig(from, [&](Tile tile) { return depth(tile) == 0; });
  }

  /// The stairs room cuts the path round the edge. This joins both loose ends, which would be very long dead ends.
  void dig_round_corner(const Doorway& from) {
    dig(from, [&](Tile tile) { return tile.y == 0; });
    dig(from, [&](Tile tile) { return tile.x == walls_.width - 1; });
  }

 private:
  Tile wall_beyond(const Area& room, Direction outward) {
    // Away from the edge, so that a doorway never widens the path round it.
    Tile tile = random_tile(room.clipped(walls_.area().grown(-2)), random_);
    while (room.contains(tile)) tile = step(tile, outward);
    return tile;
  }

  int32_t depth(Tile tile) const {
    return std::min({tile.x, tile.y, walls_.width - 1 - tile.x, walls_.height - 1 - tile.y});
  }

  /// The wall inside the perimeter may be crossed but not followed.
  bool can_dig(Tile from, Tile to) const { return is_open(reserved_, to) && (depth(from) != 1 || depth(to) != 1); }

  /// A shortest way, which keeps straight on wherever it can.
  template <class IsGoal>
  void dig(const Doorway& from, IsGoal&& is_goal) {
    const auto can_step = [this](Tile last, Tile next) { return can_dig(last, next); };
    const std::optional<Tile> goal = flood_.spread(walls_.area(), from.outside(), can_step, is_goal);
    if (!goal) return;
    Tile tile = *goal;
    Direction heading = random_.pick(maze::directions);
    for (int32_t left = flood_.distances()[tile]; left > 0; --left) {
      walls_[tile] = maze::Block::floor;
      while (flood_.distances().at_or(step(tile, heading), maze::unreachable) != left - 1 ||
             !can_dig(step(tile, heading), tile)) {
        heading = turned(heading, 1);
      }
      tile = step(tile, heading);
    }
    walls_[tile] = maze::Block::floor;
  }

  maze::Walls& walls_;
  Random& random_;
  /// Rooms and their walls, marked as wall.
  maze::Walls reserved_;
  maze::Flood flood_;
};

const Area& nearest(std::span<const Area> rooms, Tile to) {
  return *std::ranges::min_element(rooms, {}, [&](const Area& room) { return manhattan(room.centre(), to); });
}

}  // namespace

Tile dig_corridors(maze::Walls& walls, const std::vector<Area>& rooms, const FloorTuning& tuning, Random& random) {
  Digger digger(walls, rooms, random);

  // Nearest the start first, each room is joined to the nearest one that is joined already.
  std::vector<Area> joined(rooms);
  joined.erase(joined.begin() + 1);
  std::ranges::stable_sort(joined, {}, [&](const Area& room) { return manhattan(room.centre(), rooms[0].centre()); });
  for (size_t room = 1; room < joined.size(); ++room) {
    digger.join(joined[room], nearest(std::span(joined).first(room), joined[room].centre()));
  }

  const auto count = static_cast<int32_t>(joined.size());
  for (int32_t left = tuning.extra_corridors; left > 0 && count > 2; --left) {
    const int32_t first = random.below(count - 1);
    digger.join(joined[first], joined[std::min(first + random.between(1, 2), count - 1)]);
  }
  for (int32_t left = tuning.corridors_to_edge; left > 0; --left) {
    const Area room = random.pick(joined);
    const Tile centre = walls.area().centre();
    digger.dig_to_edge(digger.open_doorway(room, room.centre() + room.centre() - centre));
  }

  const Area& last_room = nearest(joined, rooms[1].centre());
  const Doorway door = digger.open_doorway(rooms[1], last_room.centre());
  digger.dig_to(door, digger.open_doorway(last_room, door.tile));
  digger.dig_round_corner(door);
  return door.tile;
}

}  // namespace clew::knight
