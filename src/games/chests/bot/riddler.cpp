#include "games/chests/bot/riddler.hpp"

#include "games/chests/bot/bargains.hpp"
#include "games/chests/bot/brief.hpp"
#include "games/chests/bot/footwork.hpp"
#include "games/chests/bot/legs.hpp"
#include "games/chests/bot/reasoner.hpp"
#include "games/chests/rules/riddles/hazards.hpp"
#include "games/chests/rules/riddles/torch.hpp"
#include "games/chests/rules/rules.hpp"
#include "sim/game_of.hpp"

namespace clew::chests {
namespace {

constexpr int32_t light_kept_for_the_exit = 20;

/// Goes straight to the key, to as many other chests as its oil allows, and to the exit.
class Seer {
 public:
  explicit Seer(const State& state)
      : to_exit_(maze::distances_from(walls_of(state.ids), tiles_with(state.ids, Id::exit).front())) {}

  sim::Input decide(const Config& config, const State& state) {
    const Tile here = maze::tile_at(state.player.at);
    if (way_.size() < 2 || way_.front() != here || !state.lids.empty() ||
        (is_blocked(state, way_[1]) && way_.size() > 2) || state.ids[way_.back()] == Id::opened)
      plan(config, state, here);
    const Tile next = way_.size() > 1 ? way_[1] : here;
    if (const std::optional<Tile> refuge = dodge_warden(config, state, next)) return skate_to(config, state, *refuge);
    return is_chest(state.ids[next]) ? reach_for(config, state, next) : skate_to(config, state, next);
  }

 private:
  void plan(const Config& config, const State& state, Tile here) {
    const auto way_to = [&](Id wanted) {
      const std::optional<Tile> goal = flood_.spread(
          state.ids.area(), here,
          [&](Tile /*from*/, Tile to) { return !is_blocked(state, to) || state.ids[to] == wanted; },
          [&](Tile tile) { return state.ids[tile] == wanted; });
      return goal ? flood_.path_to(*goal) : maze::Path{};
    };
    way_ = way_to(has_key(state) ? Id::chest : Id::key);
    if (!has_key(state)) return;
    const bool worth_it =
        !way_.empty() && detour_for_treasure({bots::Skill::perfect}, config, state, to_exit_[way_.back()]) > 0;
    if (!worth_it) way_ = way_to(Id::exit);
  }

  maze::Distances to_exit_;
  maze::Flood flood_;
  maze::Path way_;
};

class Riddler final : public sim::Player {
 public:
  Riddler(const Habits& habits, Seed seed) : habits_(habits), mistakes_(habits.skill, seed) {}

  sim::Input decide(const sim::Game& game) override {
    const auto& playing = sim::Playing<Rules>::of(game);
    const Config& config = playing.config();
    const State& state = playing.state();
    if (state.riddles->offer.is_open()) return shop(config, state);
    if (std::exchange(level_, state.level) != state.level) {
      if (habits_.skill == bots::Skill::perfect)
        seer_.emplace(state);
      else
        reasoner_.emplace(habits_, config, state);
    }
    if (reasoner_) {
      // No medal is worth the dark.
      const Riddles& riddles = *state.riddles;
      const bool has_light =
          riddles.oil > seconds(light_kept_for_the_exit) * burn_rate(config, riddles, riddles.search.doublings);
      const Greed greed = has_light ? Greed::all : Greed::none;
      reasoner_->set_greed(wants_more_chests(game, habits_.skill) ? greed : habits_.greed);
    }
    return seer_ ? seer_->decide(config, state) : reasoner_->decide(config, state, mistakes_);
  }

 private:
  sim::Input shop(const Config& config, const State& state) {
    const int32_t meant = choose_ware(habits_.skill, config, state);
    const auto count = static_cast<int32_t>(state.riddles->offer.options.size());
    return {.choice = mistakes_.draw() == bots::Mistake::wrong ? mistakes_.instead_of(meant, count) : meant};
  }

  Habits habits_;
  bots::Mistakes mistakes_;
  int32_t level_ = 0;
  std::optional<Seer> seer_;
  std::optional<Reasoner> reasoner_;
};

}  // namespace

std::unique_ptr<sim::Player> make_riddler(const Habits& habits, Seed seed) {
  return std::make_unique<Riddler>(habits, seed);
}

}  // namespace clew::chests
