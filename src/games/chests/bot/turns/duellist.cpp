#include "games/chests/bot/turns/duellist.hpp"

#include "bots/reaction.hpp"
#include "games/chests/bot/legs.hpp"
#include "games/chests/bot/turns/tactics.hpp"
#include "games/chests/rules/landmarks.hpp"
#include "games/chests/rules/rules.hpp"
#include "games/chests/rules/turns/turns.hpp"
#include "sim/game_of.hpp"

namespace clew::chests {
namespace {

/// Corners make a walk this much slower than a straight run.
constexpr Fixed pace_in_maze = 0.9_fx;

/// What the one picture shows to both players.
struct Sight {
  Percept around;
  /// The chest whose lid has just lifted.
  std::optional<Tile> opened;
  bool has_key = false;
};

class Duellist final : public sim::Player {
 public:
  Duellist(bots::Skill skill, Parting parting, Seed seed, sim::Seat seat)
      : skill_(skill), parting_(parting), seed_(seed), seat_(seat), reaction_(skill), mistakes_(skill, seed) {}

  sim::Input decide(const sim::Game& game) override {
    const auto& playing = sim::Playing<Rules>::of(game);
    const Config& config = playing.config();
    const State& state = playing.state();
    if (std::exchange(level_, state.level) != state.level) begin_round(config, state);
    const Tile here = maze::tile_at(state.player.at);
    const bool arrived = std::exchange(last_block_, here) != here;
    const bool has_news = watch(config, state, arrived);
    if (state.turns->seat != seat_ || state.turns->phase != Phase::playing) {
      way_.clear();
      waiting_ = 0;
      return {};
    }
    if (waiting_ > 0) {
      count_down(waiting_);
      return {};
    }
    if (arrived) straying_ = false;
    const bool getaway_begins = !std::exchange(is_getaway_, is_getaway(config, state)) && is_getaway_;
    if (arrived || way_.empty() || way_.front() != here || getaway_begins || (has_news && !straying_))
      way_ = way_in_turn(*recollection_, here, standing(config, *state.turns), parting_);
    if (arrived && recollection_->is_junction(here)) hesitate_or_stray(here);
    if (way_.size() < 2) return walk_to(state.player, here);
    return recollection_->is_chest(way_[1]) ? reach_for(config, state, way_[1]) : walk_to(state.player, way_[1]);
  }

 private:
  void begin_round(const Config& config, const State& state) {
    landmarks_ = place_landmarks(config, state.level, walls_of(state.ids));
    recollection_.emplace(skill_, state.ids.width, state.ids.height, Random::stream(seed_, "recall", state.level));
    reaction_.clear();
    last_block_.reset();
  }

  /// True if it has learnt anything in this tick.
  bool watch(const Config& config, const State& state, bool arrived) {
    Sight now{.has_key = has_key(state)};
    if (arrived) now.around = perceive(state, std::ranges::count(landmarks_, *last_block_, &Landmark::at) > 0);
    if (!state.lids.empty() && state.lids.back().left == config.tuning.player.lid_ticks)
      now.opened = state.lids.back().at;
    const Sight& seen = reaction_.pass(std::move(now));
    has_key_ = seen.has_key;
    if (!seen.around.blocks.empty()) recollection_->take_in(seen.around, mistakes_);
    if (seen.opened) recollection_->note_opened(*seen.opened);
    return seen.opened || !seen.around.blocks.empty();
  }

  Standing standing(const Config& config, const Turns& turns) const {
    const auto blocks_in = [&](Ticks ticks) {
      return (config.tuning.player.speed * pace_in_maze / ticks_per_second * ticks).floor();
    };
    return {
        .blocks_left = blocks_in(turns.left),
        .blocks_to_search = blocks_in(turns.left - (turns.has_opened ? config.tuning.turns->getaway_ticks.value : 0)),
        .has_opened = turns.has_opened,
        .has_key = has_key_,
        .exit_is_open = turns.exit_is_open,
        .exit_would_win = exit_would_win(*config.tuning.turns, turns)};
  }

  void hesitate_or_stray(Tile here) {
    const bots::Mistake mistake = mistakes_.draw();
    if (mistake == bots::Mistake::late) waiting_ = limits_of(skill_).reaction;
    if (mistake != bots::Mistake::wrong || way_.size() < 2) return;
    way_ = {here, recollection_->wrong_turn(here, way_[1], mistakes_)};
    straying_ = true;
  }

  bots::Skill skill_;
  Parting parting_;
  Seed seed_;
  sim::Seat seat_;
  bots::Reaction<Sight> reaction_;
  bots::Mistakes mistakes_;
  int32_t level_ = 0;
  /// The world's, for the percept. Decisions never read it.
  std::vector<Landmark> landmarks_;
  std::optional<Recollection> recollection_;
  std::optional<Tile> last_block_;
  maze::Path way_;
  bool has_key_ = false;
  bool is_getaway_ = false;
  bool straying_ = false;
  Ticks waiting_ = 0;
};

}  // namespace

std::unique_ptr<sim::Player> make_duellist(bots::Skill skill, Parting parting, Seed seed, sim::Seat seat) {
  return std::make_unique<Duellist>(skill, parting, seed, seat);
}

}  // namespace clew::chests
