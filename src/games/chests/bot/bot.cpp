#include "games/chests/bot/bot.hpp"

#include "core/error.hpp"
#include "games/chests/bot/brief.hpp"
#include "games/chests/bot/legs.hpp"
#include "games/chests/bot/riddler.hpp"
#include "games/chests/bot/searcher.hpp"
#include "games/chests/bot/turns/duellist.hpp"
#include "games/chests/rules/rules.hpp"
#include "sim/game_of.hpp"

namespace clew::chests {
namespace {

/// Starts afresh with each level, and follows the thread to the exit once that shows.
class LevelBot : public sim::Player {
 public:
  sim::Input decide(const sim::Game& game) final {
    const auto& playing = sim::Playing<Rules>::of(game);
    const State& state = playing.state();
    if (state.riddles && state.riddles->offer.is_open()) return {.choice = 0};
    if (std::exchange(level_, state.level) != state.level) {
      to_exit_ = maze::distances_from(walls_of(state.ids), tiles_with(state.ids, Id::exit).front());
      begin(playing.config(), state);
    }
    if (!thread_shows(playing.config(), state)) return play(playing);
    const Tile here = maze::tile_at(state.player.at);
    const std::optional<Direction> way = maze::downhill(to_exit_, here);
    return walk_to(state.player, way ? step(here, *way) : here);
  }

 private:
  virtual void begin(const Config& config, const State& state) = 0;
  virtual sim::Input play(const sim::Playing<Rules>& game) = 0;

  int32_t level_ = 0;
  maze::Distances to_exit_;
};

class LimitedBot final : public LevelBot {
 public:
  LimitedBot(bots::Skill skill, Seed seed) : skill_(skill), mistakes_(skill, seed) {}

 private:
  void begin(const Config& config, const State& state) override { searcher_.emplace(skill_, config, state); }
  sim::Input play(const sim::Playing<Rules>& game) override {
    return searcher_->decide(game.config(), game.state(), wants_more_chests(game, skill_), mistakes_);
  }

  bots::Skill skill_;
  bots::Mistakes mistakes_;
  std::optional<Searcher> searcher_;
};

/// Goes straight to the key, and then to the exit.
class PerfectBot final : public LevelBot {
  void begin(const Config& /*config*/, const State& state) override {
    goal_ = tiles_with(state.ids, has_key(state) ? Id::exit : Id::key).front();
    to_goal_ = maze::distances_from(walls_of(state.ids), goal_);
  }

  sim::Input play(const sim::Playing<Rules>& game) override {
    const Config& config = game.config();
    const State& state = game.state();
    if (state.ids[goal_] == Id::opened) begin(config, state);
    const Tile here = maze::tile_at(state.player.at);
    const std::optional<Direction> way = maze::downhill(to_goal_, here);
    const Tile next = way ? step(here, *way) : here;
    return is_chest(state.ids[next]) ? reach_for(config, state, next) : walk_to(state.player, next);
  }

  Tile goal_;
  maze::Distances to_goal_;
};

class WallFollower final : public LevelBot {
  void begin(const Config& /*config*/, const State& state) override {
    from_ = maze::tile_at(state.player.at);
    choose_way(state);
  }

  void choose_way(const State& state) {
    way_ = turned(way_, 1);
    while (id_at(state.ids, step(from_, way_)) == Id::wall) way_ = turned(way_, -1);
  }

  sim::Input play(const sim::Playing<Rules>& game) override {
    const Config& config = game.config();
    const State& state = game.state();
    if (maze::tile_at(state.player.at) == step(from_, way_)) {
      from_ = step(from_, way_);
      choose_way(state);
    }
    const Tile next = step(from_, way_);
    if (!is_chest(state.ids[next])) return walk_to(state.player, next);
    const bool opens = !has_key(state);
    const sim::Input input = opens ? reach_for(config, state, next) : sim::Input{};
    if (!opens || input.buttons.has(sim::Button::action)) {
      // As if it had walked into the dead end and out again.
      way_ = opposite(way_);
      choose_way(state);
    }
    return input;
  }

  Tile from_;
  Direction way_ = Direction::north;
};

/// A bot learns the mode only when it sees the game.
class BotOfEitherMode final : public sim::Player {
 public:
  BotOfEitherMode(const Habits& habits, Seed seed) : riddler_(make_riddler(habits, seed)) {
    if (habits.skill == bots::Skill::perfect)
      standard_ = std::make_unique<PerfectBot>();
    else
      standard_ = std::make_unique<LimitedBot>(habits.skill, seed);
  }

  sim::Input decide(const sim::Game& game) override {
    return (sim::Playing<Rules>::of(game).state().riddles ? riddler_ : standard_)->decide(game);
  }

 private:
  std::unique_ptr<sim::Player> standard_, riddler_;
};

Habits habits_of(std::string_view name) {
  if (name == clue_blind) return {.heeds_clues = false};
  if (name == take_none) return {.greed = Greed::none};
  if (name == take_all) return {.greed = Greed::all};
  return {from_name<bots::Skill>(name).value()};
}

}  // namespace

std::unique_ptr<sim::Player> make_bot(std::string_view name, Seed seed) {
  if (name == wall_follower) return std::make_unique<WallFollower>();
  return std::make_unique<BotOfEitherMode>(habits_of(name), seed);
}

std::unique_ptr<sim::Player> make_bot_for_two(std::string_view name, Seed seed, sim::Seat seat) {
  const std::optional<bots::Skill> skill = from_name<bots::Skill>(name);
  if (!skill) throw Error("the bot " + std::string(name) + " does not play Turn About");
  return make_duellist(*skill, skill == bots::Skill::novice ? Parting::stays : Parting::leads_astray, seed, seat);
}

}  // namespace clew::chests
