#include "games/guard/bot/bot.hpp"

#include "bots/mistakes.hpp"
#include "bots/reaction.hpp"
#include "games/guard/bot/brief.hpp"
#include "games/guard/bot/crowds.hpp"
#include "games/guard/bot/errands.hpp"
#include "games/guard/bot/junctions.hpp"
#include "games/guard/bot/siege/nights.hpp"
#include "games/guard/bot/sisters/phaedra_bot.hpp"
#include "games/guard/rules/needs.hpp"
#include "games/guard/rules/rules.hpp"
#include "sim/game_of.hpp"
#include "sim/referee.hpp"

namespace clew::guard {
namespace {

using bots::Mistake;
using maze::tile_at;
using sim::Button;
using sim::Input;

/// One day's play. The maze is new to it each morning.
class Keeper {
 public:
  Keeper(const Tactics& tactics, const Config& config, const State& state, bots::Mistakes& mistakes)
      : tactics_(tactics),
        limits_(limits_of(tactics.skill)),
        config_(config),
        maze_(maze_of(config, state)),
        digs_(tactics.uses_the_maze && tactics.digs && config.has_traps(state.level)),
        mistakes_(mistakes),
        reaction_(tactics.skill),
        chart_(tactics, maze_),
        goal_(maze_.start()) {}

  Input decide(const State& state) {
    const Percept& seen = reaction_.pass(look(config_, state, tactics_.skill == bots::Skill::perfect));
    const Minotaur& him = state.day.minotaur;
    if (!seen.valid) return {};
    Input input = him.stance == Stance::free ? travel(state.day, seen) : Input{};
    if (const std::optional<Point> quarry = whom_to_ram(him, seen)) {
      input = Input::steering(with_length(*quarry - him.position, 1_fx));
      input.buttons.set(Button::alt);
    }
    if (!tactics_.dashes) input.buttons.set(Button::alt, false);
    if (wants_to_roar(state.day, seen)) input.buttons.set(Button::action);
    // A button must come up before it counts again.
    input.buttons = input.buttons.newly(him.held);
    return input;
  }

 private:
  /// The nearest in the court whom a dash would reach.
  std::optional<Point> whom_to_ram(const Minotaur& him, const Percept& seen) const {
    if (!tactics_.rams || him.dash_wait > 0 || seen.admirers.empty()) return std::nullopt;
    const auto distance = [&](const SeenAdmirer& it) { return raw_length_squared(it.position - him.position); };
    const Point at = std::ranges::min(seen.admirers, {}, distance).position;
    const bool in_reach = at != him.position && within(at, him.position, config_.tuning.minotaur.dash_length);
    return in_reach && maze_.in_court(tile_at(at)) == maze_.in_court(tile_at(him.position)) ? std::optional(at)
                                                                                            : std::nullopt;
  }

  bool wants_to_roar(const Day& day, const Percept& seen) {
    const Minotaur& him = day.minotaur;
    const MinotaurTuning& tuning = config_.tuning.minotaur;
    if (count_down(roar_delay_)) return true;
    if (him.roar > 0 || roar_delay_ > 0 || him.breath < tuning.breath_ticks || !tactics_.roars) return false;
    if (tactics_.mashes) return true;
    const Fixed reach = tuning.roar_reach * (is_weak(config_, day) ? 0.7_fx : 0.9_fx);
    const auto in_reach = [&](const SeenAdmirer& it) {
      return within(it.position, him.position, it.drummed ? reach / 2 : reach);
    };
    if (std::ranges::none_of(seen.admirers, in_reach)) return false;
    const auto is_praising = [&](const SeenAdmirer& it) { return it.kneeling && in_reach(it); };
    if (tactics_.hoards_roars && std::ranges::none_of(seen.admirers, is_praising)) return false;
    if (tactics_.hurries && is_waiting(seen) && !is_worth_a_roar(maze_, seen, him.position, reach)) return false;
    if (is_for_two(config_.mode) && saves_breath(him, seen, reach)) return false;
    if (mistakes_.draw() == Mistake::none) return true;
    roar_delay_ = limits_.reaction;
    return false;
  }

  /// In Sisters breath is scarce. The regular player spends none of its last two on a straggler, and the expert only
  /// what would go to waste.
  bool saves_breath(const Minotaur& him, const Percept& seen, Fixed reach) const {
    const MinotaurTuning& tuning = config_.tuning.minotaur;
    const int32_t reserve = tactics_.forecasts ? tuning.breaths : tactics_.hurries ? tuning.breaths - 1 : 0;
    if (him.breath >= reserve * tuning.breath_ticks) return false;
    return !is_worth_a_last_breath(seen, him.position, reach);
  }

  /// At its post or nearly, and not out for food.
  bool is_waiting(const Percept& seen) const {
    constexpr size_t nearly = 4;
    return way_.size() <= nearly && std::ranges::count(seen.fruit[index_of(Fruit::grapes)], goal_) == 0;
  }

  void think(const Day& day, const Percept& seen, Tile here) {
    chart_.survey(day, here);
    const Tile goal = choose_goal({tactics_, config_, maze_, chart_, seen}, goal_);
    if (manhattan(goal, goal_) > far_goal && !maze_.in_court(here)) read_the_map();
    goal_ = goal;
    way_ = chart_.way_to(goal_);
    until_thought_ = think_every;
  }

  void read_the_map() {
    pause_ = reactions_to_read_the_map * limits_.reaction;
    junctions_passed_ = 0;
  }

  /// At a junction it may hesitate, take a wrong turn, or come to the end of what it memorised.
  void pass_junction(const Day& day, Tile here) {
    if (way_.empty() || maze_.in_precinct(here) || ways_from(day.walls, here) < 3) return;
    if (++junctions_passed_ >= limits_.junctions) read_the_map();
    const Mistake mistake = mistakes_.draw();
    if (mistake == Mistake::late) pause_ += limits_.reaction;
    if (mistake != Mistake::wrong) return;
    way_ = wrong_turn(day.walls, here, way_.back(), mistakes_);
    until_thought_ = 2 * think_every;
  }

  Input travel(const Day& day, const Percept& seen) {
    const Minotaur& him = day.minotaur;
    const Tile here = tile_at(him.position);
    if (count_down(pause_) || pause_ > 0) return {};
    const auto reached = std::ranges::find(way_, here);
    const bool strayed = here != last_ && reached == way_.end();
    way_.erase(reached, way_.end());
    if (--until_thought_ <= 0 || strayed) think(day, seen, here);
    if (here != last_) pass_junction(day, here);
    const Tile behind = std::exchange(last_, here);
    if (way_.empty()) return within(him.position, centre_of(here), 0.2_fx) ? Input{} : towards(him, here);
    if (manhattan(way_.back(), here) > 1) return towards(him, step(here, Direction::north));

    Input input = towards(him, way_.back());
    const bool trap_ahead = tactics_.hurries && way_.size() > 1 && std::ranges::count(seen.traps, way_.back()) > 0;
    if (trap_ahead && chebyshev(way_[way_.size() - 2], here) == 1) return towards(him, way_[way_.size() - 2]);
    if (him.dash_wait == 0 && (trap_ahead || wants_to_dash(day, seen, here))) {
      input = Input::steering(centre_of(way_.back() - here));
      input.buttons.set(Button::alt);
    } else if (trap_ahead && him.dash_wait < config_.tuning.traps.minotaur_ticks) {
      return {};
    } else if (digs_ && behind != here && wants_to_dig(seen, behind, here)) {
      input.buttons.set(Button::use);
    }
    return input;
  }

  static Input towards(const Minotaur& him, Tile tile) {
    return Input::steering(with_length(centre_of(tile) - him.position, 1_fx));
  }

  /// Through a cracked wall, or down a straight, unless the dash will soon be needed for a wall or a trap.
  bool wants_to_dash(const Day& day, const Percept& seen, Tile here) const {
    constexpr size_t look_ahead = 7;
    if (!is_open(day.walls, way_.back())) return true;
    if (!tactics_.hurries || way_.size() < 3) return false;
    for (size_t index = 1; index <= std::min(look_ahead, way_.size()); ++index) {
      const Tile tile = way_[way_.size() - index];
      if (!is_open(day.walls, tile) || std::ranges::count(seen.traps, tile) > 0) return false;
    }
    return way_[way_.size() - 2] == step(here, direction_to(here, way_.back()), 2);
  }

  /// In a door of the court, on its way out.
  bool wants_to_dig(const Percept& seen, Tile behind, Tile here) const {
    return maze_.in_court(behind) && !maze_.in_court(here) && std::ranges::count(seen.pits, here) == 0;
  }

  Tactics tactics_;
  bots::Limits limits_;
  const Config& config_;
  Labyrinth maze_;
  bool digs_;
  bots::Mistakes& mistakes_;
  bots::Reaction<Percept> reaction_;
  Chart chart_;
  Tile goal_;
  Tile last_;
  /// Last first.
  Path way_;
  Ticks until_thought_ = 0;
  Ticks pause_ = 0;
  Ticks roar_delay_ = 0;
  int32_t junctions_passed_ = 0;
};

/// `Daily` plays a day, as one of the two seats.
template <class Daily>
class Bot final : public sim::Player {
 public:
  Bot(const Tactics& tactics, Seed seed) : tactics_(tactics), mistakes_(tactics.skill, seed) {}

  Input decide(const sim::Game& game) override {
    const auto& playing = sim::Playing<Rules>::of(game);
    const State& state = playing.state();
    if (!today_ && game.referee() != nullptr) tactics_ = briefed(tactics_, game.referee()->trial(), state);
    if (state.is_night()) return spend_night(playing.config(), state, game.tick());
    if (!today_ || state.day.clock == 0) today_.emplace(tactics_, playing.config(), state, mistakes_);
    return today_->decide(state);
  }

 private:
  Input spend_night(const Config& config, const State& state, Ticks tick) const {
    constexpr Ticks job_every = 40;
    if (state.siege->offer.is_open()) return {.choice = siege::pick_gift(tactics_.skill, state)};
    if (tick % job_every != 0) return {};
    return {.choice = siege::choose_job(tactics_, *config.tuning.siege, *state.siege)};
  }

  Tactics tactics_;
  bots::Mistakes mistakes_;
  std::optional<Daily> today_;
};

class Bystander final : public sim::Player {
 public:
  Input decide(const sim::Game& /*game*/) override { return {}; }
};

}  // namespace

std::unique_ptr<sim::Player> make_bot(std::string_view name, Seed seed) {
  return std::make_unique<Bot<Keeper>>(tactics_of(name), seed);
}

std::unique_ptr<sim::Player> make_bot_for_two(std::string_view name, Seed seed, sim::Seat seat) {
  if (name == idler) return std::make_unique<Bystander>();
  Tactics tactics = tactics_of(name);
  // A cracked wall is a shortcut for Phaedra alone, until he opens it to the admirers.
  tactics.breaks_walls = false;
  if (seat == sisters::minotaur_seat) return std::make_unique<Bot<Keeper>>(tactics, seed);
  return std::make_unique<Bot<sisters::PhaedraBot>>(tactics, seed);
}

}  // namespace clew::guard
