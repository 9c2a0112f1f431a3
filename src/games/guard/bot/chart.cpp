#include "games/guard/bot/chart.hpp"

#include "games/guard/bot/percept.hpp"

namespace clew::guard {
namespace {

/// The court is one place to remember, however many blocks it has.
constexpr int32_t junction_spacing = 2;
/// What going through a passage takes, in steps.
constexpr int32_t passage_steps = 5;

}  // namespace

Chart::Chart(const Tactics& tactics, const Labyrinth& maze)
    : maze_(&maze), tactics_(tactics), memory_(tactics.skill, maze.walls.width, maze.walls.height, junction_spacing) {}

void Chart::survey(const Day& day, Tile here) {
  maze::Walls passable = day.walls;
  std::vector<Passage> passages;
  if (tactics_.uses_the_maze || tactics_.studies_the_map) {
    const bool breaks_walls = tactics_.breaks_walls && std::ssize(day.broken) < tactics_.most_walls;
    const bool all_seeing = tactics_.skill == bots::Skill::perfect;
    for (const Tile tile : in_view_of(here).clipped(day.walls.area())) memory_.see(tile, day.walls[tile]);
    memory_.stand_on(here);
    for (const Tile crack : maze_->cracks) {
      if (breaks_walls && (all_seeing || tactics_.studies_the_map || memory_.knows(crack)))
        passable[crack] = maze::Block::floor;
    }
    for (size_t index = 0; index < maze_->passages.size(); ++index) {
      if (all_seeing || day.has_found(index)) passages.push_back(maze_->passages[index]);
    }
  }
  if (passable != passable_ || passages.size() != passages_.size() || day.broken.size() != gaps_) {
    passable_ = std::move(passable);
    passages_ = std::move(passages);
    gaps_ = day.broken.size();
    measure(from_home_, maze_->start());
    on_foot_ = maze::distances_from(day.walls, maze_->start());
  }
  measure(from_here_, here);
}

void Chart::measure(Reach& reach, Tile source) const {
  reach.steps = maze::Distances::like(passable_, out_of_reach);
  if (reach.before.area() != passable_.area()) reach.before = maze::Grid<Tile>::like(passable_);
  reach.steps[source] = 0;
  std::vector<Tile> queue{source};
  queue.reserve(passable_.cells.size());
  const auto offer = [&](Tile from, Tile to, int32_t cost) {
    if (reach.steps[from] + cost >= reach.steps[to]) return;
    reach.steps[to] = reach.steps[from] + cost;
    reach.before[to] = from;
    queue.push_back(to);
  };
  // NOLINTNEXTLINE(modernize-loop-convert): the queue grows as it is read.
  for (size_t next = 0; next < queue.size(); ++next) {
    const Tile from = queue[next];
    for (const Direction direction : maze::directions) {
      const Tile to = step(from, direction);
      if (is_open(passable_, to) && !maze_->in_pagoda(to)) offer(from, to, 1);
    }
    for (const Passage& passage : passages_) {
      if (passage.mouths[0] == from) offer(from, passage.mouths[1], passage_steps);
      if (passage.mouths[1] == from) offer(from, passage.mouths[0], passage_steps);
    }
  }
}

Path Chart::way_to(Tile goal) const {
  Path way;
  for (Tile tile = goal; can_reach(tile) && from_here(tile) > 0; tile = from_here_.before[tile]) way.push_back(tile);
  return way;
}

}  // namespace clew::guard
