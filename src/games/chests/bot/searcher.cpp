#include "games/chests/bot/searcher.hpp"

#include "games/chests/bot/legs.hpp"

namespace clew::chests {
namespace {

/// How long it takes to see what a chest holds, besides the reaction time.
constexpr Ticks look_inside = 36;

}  // namespace

Searcher::Searcher(bots::Skill skill, const Config& config, const State& state)
    : skill_(skill),
      landmarks_(place_landmarks(config, state.level, walls_of(state.ids))),
      reaction_(skill),
      recollection_(skill, state.ids.width, state.ids.height, Random::stream(config.seed, "recall", state.level)),
      whim_(Random::stream(config.seed, "whim", state.level)) {}

bool Searcher::is_goal(Tile tile) const {
  return recollection_.is_unexplored(tile) ||
         (is_leaving_ ? recollection_.exit() == tile : recollection_.seems_unopened(tile));
}

/// The remembered way to the exit, or else to the unexplored block that lies most nearly where it is heading.
maze::Path Searcher::way_towards_exit(Tile here) {
  const Tile aim = *recollection_.exit();
  std::vector<Tile> unexplored;
  maze::Path way = recollection_.map().way_to(here, [&](Tile tile) {
    if (recollection_.is_unexplored(tile)) unexplored.push_back(tile);
    return tile == recollection_.exit();
  });
  if (!way.empty() || unexplored.empty() || skill_ == bots::Skill::novice) return way;
  const Tile best =
      std::ranges::min(unexplored, {}, [&](Tile tile) { return manhattan(here, tile) + manhattan(tile, aim); });
  return recollection_.map().way_to(here, [&](Tile tile) { return tile == best; });
}

/// What is forgotten looks unexplored, so always taking the nearest way can lead round the same ring for ever.
maze::Path Searcher::way_at_random(Tile here) {
  std::vector<Tile> goals;
  recollection_.map().way_to(here, [&](Tile tile) {
    if (is_goal(tile)) goals.push_back(tile);
    return false;
  });
  if (goals.empty()) return {};
  const Tile goal = whim_.pick(goals);
  return recollection_.map().way_to(here, [&](Tile tile) { return tile == goal; });
}

maze::Path Searcher::plan(Tile here) {
  if (fruitless_ > 2 * limits_of(skill_).junctions) {
    fruitless_ = 0;
    return way_at_random(here);
  }
  bots::MapMemory& map = recollection_.map();
  maze::Path way;
  if (is_leaving_ && recollection_.exit()) way = way_towards_exit(here);
  // All but the novice leave no chest behind, since coming back for one is how a chest gets opened twice.
  if (!is_leaving_ && skill_ != bots::Skill::novice)
    way = map.way_to(here, [&](Tile tile) { return recollection_.seems_unopened(tile); });
  return way.empty() ? map.way_to(here, [&](Tile tile) { return is_goal(tile); }) : way;
}

void Searcher::hesitate_or_stray(Tile here, bots::Mistakes& mistakes) {
  const bots::Mistake mistake = mistakes.draw();
  if (mistake == bots::Mistake::late) waiting_ = limits_of(skill_).reaction;
  if (mistake != bots::Mistake::wrong || way_.size() < 2) return;
  way_ = {here, recollection_.wrong_turn(here, way_[1], mistakes)};
  straying_ = true;
}

sim::Input Searcher::decide(const Config& config, const State& state, bool wants_more, bots::Mistakes& mistakes) {
  const Tile here = maze::tile_at(state.player.at);
  const bool arrived = std::exchange(last_block_, here) != here;
  const bool landmark = arrived && std::ranges::count(landmarks_, here, &Landmark::at) > 0;
  const Percept& seen = reaction_.pass(arrived ? perceive(state, landmark) : Percept{});
  if (!seen.blocks.empty()) recollection_.take_in(seen, mistakes);
  if (waiting_ > 0) {
    if (count_down(waiting_)) is_leaving_ = has_key(state) && !wants_more;
    return {};
  }

  if (arrived) straying_ = false;
  if (way_.size() > 1 && way_[1] == here) way_.erase(way_.begin());
  // It keeps to a goal for as long as that is one, or it would dither between two.
  const bool on_course = way_.size() > 1 && way_.front() == here && (straying_ || is_goal(way_.back()));
  if (!on_course) way_ = plan(here);
  if (arrived && recollection_.is_junction(here)) {
    ++fruitless_;
    hesitate_or_stray(here, mistakes);
  }
  if (way_.size() < 2) return walk_to(state.player, here);
  if (!recollection_.is_chest(way_[1])) return walk_to(state.player, way_[1]);

  const sim::Input input = reach_for(config, state, way_[1]);
  if (input.buttons.has(sim::Button::action)) {
    recollection_.note_opened(way_[1]);
    waiting_ = look_inside + limits_of(skill_).reaction;
    fruitless_ = 0;
    straying_ = false;
    way_.clear();
  }
  return input;
}

}  // namespace clew::chests
