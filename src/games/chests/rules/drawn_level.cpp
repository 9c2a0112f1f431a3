#include "games/chests/rules/drawn_level.hpp"

#include "core/text.hpp"
#include "games/chests/rules/riddles/hazards.hpp"

namespace clew::chests {
namespace {

/// From `oil_chest` on they are for Riddles. A raised wall stands until the first toll, and a sunken one after it.
CLEW_ENUM(Part, chest, key_chest, landmark, oil_chest, gold_chest, liar, raised_wall, sunken_wall, warden, flood, ice)

/// From the first post to the nearest that is left, and so on, and back.
maze::Path round_of(const maze::Walls& walls, std::vector<Tile> posts) {
  for (auto post = posts.begin(); post + 1 < posts.end(); ++post) {
    const maze::Distances steps = maze::distances_from(walls, *post);
    std::iter_swap(post + 1, std::ranges::min_element(post + 1, posts.end(), {}, [&](Tile it) { return steps[it]; }));
  }
  return round_through(walls, posts);
}

class LevelReader {
 public:
  LevelReader(bool is_riddles, const maze::Layout& layout) : is_riddles_(is_riddles), walls_(layout.walls) {
    require(layout.start.has_value(), "the maze has no start: add an S");
    require(layout.exits.size() == 1, "the maze needs one E, for the exit");
    const maze::Distances steps = maze::distances_from(walls_, *layout.start);
    for (const Tile tile : walls_.area()) {
      if (steps[tile] == maze::unreachable) walls_[tile] = maze::Block::wall;
    }
    const Tile exit = layout.exits.front();
    if (!is_open(walls_, exit)) throw Error("the exit needs a way from the start", exit.y + 1);
    if (ways_from(walls_, exit) != 1) throw Error("the exit needs a dead end, with wall on three sides", exit.y + 1);
    drawn_.ids = ids_of(walls_);
    drawn_.ids[*layout.start] = Id::start;
    drawn_.ids[exit] = Id::exit;
  }

  Drawn read(const std::vector<sim::Piece>& pieces) {
    for (const sim::Piece& piece : pieces) place(piece);
    require(count_of(drawn_.ids, Id::key) == 1, "the maze has no key: add a key_chest in a dead end");
    require(!is_riddles_ || count_of(drawn_.ids, Id::chest) < most_drawn_riddles,
            "Riddles has room for " + std::to_string(most_drawn_riddles) + " chests");
    require(posts_.size() != 1, "the warden needs a second post to walk to");
    if (!posts_.empty()) drawn_.round = round_of(walls_, posts_);
    return std::move(drawn_);
  }

 private:
  void place(const sim::Piece& piece) {
    const std::optional<Part> part = from_name<Part>(piece.kind);
    if (!part || (*part >= Part::oil_chest && !is_riddles_)) throw piece.fault("is no piece of this game and mode");
    const Tile tile{piece.x, piece.y};
    if (!is_open(walls_, tile)) throw piece.fault("needs a way from the start");
    switch (*part) {
      case Part::landmark: return drawn_.landmarks.push_back(tile);
      case Part::raised_wall:
      case Part::sunken_wall: return place_wall(piece, {tile, part == Part::sunken_wall});
      case Part::warden:
        if (posts_.size() == most_posts)
          throw piece.fault("is past the limit of " + std::to_string(most_posts) + " posts");
        posts_.push_back(tile);
        return add_once(drawn_.hazards, Hazard::warden);
      case Part::flood: return add_once(drawn_.hazards, Hazard::flood);
      case Part::ice: return add_once(drawn_.hazards, Hazard::ice);
      default: return place_chest(piece, *part, tile);
    }
  }

  void place_chest(const sim::Piece& piece, Part part, Tile tile) {
    if (ways_from(walls_, tile) != 1) throw piece.fault("needs a dead end, with wall on three sides");
    if ((part == Part::key_chest && count_of(drawn_.ids, Id::key) > 0) || (part == Part::liar && drawn_.liar))
      throw piece.fault("is a second one, and a level has only one");
    drawn_.ids[tile] = part == Part::key_chest ? Id::key : Id::chest;
    if (part == Part::oil_chest) drawn_.oil.push_back(tile);
    if (part == Part::gold_chest) drawn_.gold.push_back(tile);
    if (part != Part::liar) return;
    drawn_.liar = tile;
    drawn_.hazards.push_back(Hazard::liar);
  }

  void place_wall(const sim::Piece& piece, ShiftingWall wall) {
    const auto is_open_to = [&](Direction way) { return is_open(walls_, step(wall.at, way)); };
    if (ways_from(walls_, wall.at) != 2 || is_open_to(Direction::north) != is_open_to(Direction::south))
      throw piece.fault("needs a straight passage, with wall on both sides");
    drawn_.walls.push_back(wall);
    add_once(drawn_.hazards, Hazard::walls);
  }

  bool is_riddles_;
  maze::Walls walls_;
  Drawn drawn_;
  std::vector<Tile> posts_;
};

}  // namespace

Drawn read_level(const Tuning& tuning, const std::vector<std::string>& rows, const sim::Trial& trial) {
  return LevelReader(tuning.riddles.has_value(), maze::from_rows(rows)).read(trial.pieces);
}

std::vector<Ware> read_kit(const Tuning& tuning, const sim::Trial& trial) {
  std::vector<Ware> tools;
  for (const std::string& id : trial.kit) {
    const std::optional<Ware> ware = from_name<Ware>(id);
    require(ware && is_tool(*ware) && tuning.riddles, in_quotes(id) + " is no kit of this game and mode");
    add_once(tools, *ware);
  }
  return tools;
}

}  // namespace clew::chests
