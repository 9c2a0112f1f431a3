#include "games/chests/bot/reasoner.hpp"

#include "games/chests/bot/bargains.hpp"
#include "games/chests/bot/footwork.hpp"
#include "games/chests/bot/legs.hpp"
#include "games/chests/rules/riddles/hazards.hpp"
#include "games/chests/rules/riddles/looting.hpp"

namespace clew::chests {
namespace {

/// How long it takes to read a clue, and to see anything else that a chest holds, besides the reaction time.
constexpr Ticks reading_time = 100, glancing_time = 36;
/// Looking in a place costs about as much as so many steps.
constexpr int32_t steps_to_look = 5;
/// In blocks, within which the exit's hum says where it is.
constexpr int32_t hum_reach = 6;
/// Clues that an expert keeps in mind after they have left the screen.
constexpr size_t clues_by_heart = 2;

}  // namespace

Reasoner::Reasoner(const Habits& habits, const Config& config, const State& state)
    : habits_(habits),
      landmarks_(place_landmarks(config, state.level, walls_of(state.ids))),
      true_exit_(tiles_with(state.ids, Id::exit).front()),
      thread_(maze::distances_from(walls_of(state.ids), true_exit_)),
      reaction_(habits.skill),
      recollection_(habits.skill, state.ids.width, state.ids.height,
                    Random::stream(config.seed, "recall", state.level)) {
  if (config.drawn) recollection_.expect_any_shape();
}

void Reasoner::look_about(const State& state, bool arrived, bots::Mistakes& mistakes) {
  const Tile here = maze::tile_at(state.player.at);
  const bool landmark = arrived && std::ranges::count(landmarks_, here, &Landmark::at) > 0;
  const Percept& seen = reaction_.pass(arrived ? perceive(state, landmark) : Percept{});
  if (seen.blocks.empty()) return;
  recollection_.take_in(seen, mistakes);
  seen_[quarter_of(state.ids, seen.from)] = true;
  const bool hears =
      habits_.skill != bots::Skill::novice && distance_squared(seen.from, true_exit_) <= hum_reach * hum_reach;
  if (hears || recollection_.exit() || state.riddles->has(Ware::compass)) exit_ = true_exit_;
  has_news_ = true;
}

/// The novice counts no steps, and takes every chest at its word. A wrong move is a clue that is not taken in.
void Reasoner::read_clues(const Config& config, const State& state, bots::Mistakes& mistakes) {
  const std::vector<Clue>& clues = state.riddles->search.clues;
  const bool novice = habits_.skill == bots::Skill::novice;
  for (; clues_read_ < clues.size(); ++clues_read_) {
    const Clue& clue = clues[clues_read_];
    goal_.reset();
    if (!habits_.heeds_clues || mistakes.draw() == bots::Mistake::wrong || (novice && counts_steps(clue.kind)))
      continue;
    beliefs_.push_back({clue, !novice && is_lie(state.ids, clue)});
    const size_t kept =
        clues_on_show(config, *state.riddles).size() + (habits_.skill == bots::Skill::expert ? clues_by_heart : 0);
    if (beliefs_.size() > kept) beliefs_.erase(beliefs_.begin());
  }
}

std::optional<Tile> Reasoner::likeliest_key() const {
  const maze::Grid<int64_t> odds = odds_of_key(recollection_, seen_, beliefs_);
  std::optional<Tile> best;
  int64_t best_appeal = -1;
  for (const Tile tile : flood_.reached()) {
    if (odds[tile] == 0 || std::ranges::count(passed_over_, tile) > 0) continue;
    // It leans to the goal that it has, or it would dither between two.
    const int64_t appeal = odds[tile] * (tile == goal_ ? 2 : 1) / (flood_.distances()[tile] + steps_to_look);
    if (appeal <= best_appeal) continue;
    best = tile;
    best_appeal = appeal;
  }
  return best;
}

std::optional<Tile> Reasoner::treasure_or_exit(const Config& config, const State& state) const {
  const bots::MapMemory& map = recollection_.map();
  const auto nearest = [&](int32_t steps, const auto& is_wanted) -> std::optional<Tile> {
    if (goal_ && is_wanted(*goal_) && flood_.distances()[*goal_] > 0 && flood_.distances()[*goal_] <= steps)
      return goal_;
    for (const Tile tile : flood_.reached()) {
      if (flood_.distances()[tile] <= steps && is_wanted(tile)) return tile;
    }
    return std::nullopt;
  };
  const auto is_unknown = [&](Tile tile) { return recollection_.may_be_dead_end(tile) && !map.knows(tile); };
  const Tile here = maze::tile_at(state.player.at);
  const bool follows_thread = thread_shows(config, state);
  const int32_t to_exit = exit_ ? manhattan(here, *exit_) * 2 : state.ids.width * 3;
  const int32_t detour = detour_for_treasure(habits_, config, state, to_exit);
  if (const auto chest = nearest(detour, [&](Tile it) { return map.knows(it) && recollection_.seems_unopened(it); }))
    return chest;
  // Only one who will have all the treasure goes far into the unknown for it.
  if (detour == any_number_of_steps) {
    if (const std::optional<Tile> chamber = nearest(detour, is_unknown)) return chamber;
  }
  if (follows_thread && state.riddles->search.standing.empty()) {
    if (const std::optional<Direction> way = maze::downhill(thread_, here)) return step(here, *way);
  }
  if (exit_ || follows_thread) return true_exit_;
  const int32_t named = quarter_of(state.ids, true_exit_);
  const std::optional<Tile> likely = nearest(any_number_of_steps, [&](Tile tile) {
    return is_unknown(tile) && might_be_in(seen_, quarter_of(state.ids, tile), named);
  });
  return likely ? likely : nearest(any_number_of_steps, is_unknown);
}

void Reasoner::plan(const Config& config, const State& state) {
  const Tile here = maze::tile_at(state.player.at);
  maze::Walls walls = imagined_walls(recollection_);
  for (const Tile wall : state.riddles->search.standing) {
    if (recollection_.map().knows(wall) && !state.riddles->has(Ware::crowbar)) walls[wall] = maze::Block::wall;
  }
  flood_.spread(
      walls.area(), here, [&](Tile /*from*/, Tile to) { return is_open(walls, to); },
      [](Tile /*tile*/) { return false; });
  goal_ = has_key(state) ? treasure_or_exit(config, state) : likeliest_key();
  way_ = goal_ ? flood_.path_to(*goal_) : maze::Path{};
  // With nowhere left to look, something has been misjudged.
  if (!goal_) passed_over_.clear();
  has_news_ = false;
}

bool Reasoner::lens_rules_out(const Config& config, const State& state, Tile chest) const {
  if (!state.riddles->has(Ware::lens) || !habits_.heeds_clues || has_key(state)) return false;
  const maze::Walls walls = walls_of(state.ids);
  return std::ranges::any_of(clues_on_show(config, *state.riddles), [&](const Clue& clue) {
    return Reading(walls, clue).fits(chest) == is_lie(state.ids, clue);
  });
}

sim::Input Reasoner::try_chest(const Config& config, const State& state, Tile chest) {
  const sim::Input input = reach_for(config, state, chest);
  if (!input.buttons.has(sim::Button::action)) return input;
  const Riddles& riddles = *state.riddles;
  const Ticks reaction = limits_of(habits_.skill).reaction;
  has_news_ = true;
  straying_ = false;
  waiting_ = reaction;
  if (lens_rules_out(config, state, chest)) {
    passed_over_.push_back(chest);
    return {};
  }
  if (riddles.has(Ware::knocker) && !riddles.search.knock && recollection_.might_have_opened(chest)) {
    knocked_ = chest;
    return sim::Input::holding({sim::Button::use});
  }
  recollection_.note_opened(chest);
  const bool careful = habits_.skill != bots::Skill::novice && !recollection_.has_landmark_behind();
  if (careful && riddles.chalk > 0 && !washes_chalk(config, state)) to_chalk_ = chest;
  waiting_ += has_key(state) || !habits_.heeds_clues ? glancing_time : reading_time;
  return input;
}

sim::Input Reasoner::decide(const Config& config, const State& state, bots::Mistakes& mistakes) {
  const Tile here = maze::tile_at(state.player.at);
  const bool arrived = std::exchange(last_block_, here) != here;
  look_about(state, arrived, mistakes);
  if (const std::optional<Tile> chest = std::exchange(to_chalk_, std::nullopt)) {
    recollection_.note_chalked(*chest);
    return sim::Input::holding({sim::Button::alt});
  }
  if (waiting_ > 0) {
    count_down(waiting_);
    return {};
  }
  if (const auto chest = std::exchange(knocked_, std::nullopt); chest && state.riddles->search.knock == Id::opened)
    recollection_.note_opened(*chest);
  read_clues(config, state, mistakes);

  if (arrived) straying_ = false;
  if (way_.size() > 1 && way_[1] == here) way_.erase(way_.begin());
  const bool barred = way_.size() > 1 && std::ranges::count(state.riddles->search.standing, way_[1]) > 0;
  const bool lost = way_.size() < 2 ? arrived || state.clock % ticks_per_second == 0 : way_.front() != here;
  if (lost || barred || (has_news_ && !straying_)) plan(config, state);
  if (arrived && recollection_.is_junction(here)) {
    const bots::Mistake mistake = mistakes.draw();
    if (mistake == bots::Mistake::late) waiting_ = limits_of(habits_.skill).reaction;
    if (mistake == bots::Mistake::wrong && way_.size() > 1) {
      way_ = {here, recollection_.wrong_turn(here, way_[1], mistakes)};
      straying_ = true;
    }
  }

  const Tile next = way_.size() > 1 && recollection_.map().is_open(way_[1]) ? way_[1] : here;
  if (habits_.skill == bots::Skill::novice)
    return recollection_.is_chest(next) ? try_chest(config, state, next) : walk_to(state.player, next);
  if (const std::optional<Tile> refuge = dodge_warden(config, state, next)) return skate_to(config, state, *refuge);
  return recollection_.is_chest(next) ? try_chest(config, state, next) : skate_to(config, state, next);
}

}  // namespace clew::chests
