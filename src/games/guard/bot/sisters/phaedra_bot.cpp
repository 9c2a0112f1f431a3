#include "games/guard/bot/sisters/phaedra_bot.hpp"

#include "games/guard/bot/junctions.hpp"

namespace clew::guard::sisters {

PhaedraBot::PhaedraBot(const Tactics& tactics, const Config& config, const State& state, bots::Mistakes& mistakes)
    : tactics_(tactics),
      limits_(limits_of(tactics.skill)),
      config_(config),
      maze_(maze_of(config, state)),
      mistakes_(mistakes),
      reaction_(tactics.skill) {}

sim::Input PhaedraBot::decide(const State& state) {
  const Phaedra& her = state.sisters->phaedra;
  const Percept& seen = reaction_.pass(look(config_, state, tactics_.skill == bots::Skill::perfect, phaedra_seat));
  if (!seen.valid) return {};
  sim::Input input = her.gait == Gait::free ? travel(her, seen) : sim::Input{};
  input.buttons.set(sim::Button::action, wants_to_call(her, seen));
  // A button must come up before it counts again, but the veil is held.
  input.buttons = input.buttons.newly(her.held);
  input.buttons.set(sim::Button::use, wants_veil(her, seen));
  return input;
}

void PhaedraBot::think(const Phaedra& her, const Percept& seen) {
  Plan plan = choose_plan({tactics_, config_, maze_, her, seen}, plan_);
  const bool sets_out = plan.task != Task::lead && manhattan(plan.goal, plan_.goal) > far_goal;
  if (sets_out && !maze_.in_court(maze::tile_at(her.position))) {
    pause_ = reactions_to_read_the_map * limits_.reaction;
    junctions_passed_ = 0;
  }
  plan_ = std::move(plan);
  until_thought_ = think_every;
}

/// There she may hesitate, take a wrong turn, or come to the end of what she memorised.
void PhaedraBot::pass_junction(Tile here) {
  if (plan_.way.empty() || maze_.in_precinct(here) || ways_from(maze_.walls, here) < 3) return;
  if (++junctions_passed_ >= limits_.junctions) {
    pause_ = reactions_to_read_the_map * limits_.reaction;
    junctions_passed_ = 0;
  }
  const bots::Mistake mistake = mistakes_.draw();
  if (mistake == bots::Mistake::late) pause_ += limits_.reaction;
  if (mistake != bots::Mistake::wrong) return;
  plan_.way = wrong_turn(maze_.walls, here, plan_.way.back(), mistakes_);
  until_thought_ = 2 * think_every;
}

sim::Input PhaedraBot::travel(const Phaedra& her, const Percept& seen) {
  const Tile here = maze::tile_at(her.position);
  if (count_down(pause_) || pause_ > 0) return {};
  Path& way = plan_.way;
  const auto reached = std::ranges::find(way, here);
  const bool strayed = here != last_ && reached == way.end();
  way.erase(reached, way.end());
  if (--until_thought_ <= 0 || strayed) think(her, seen);
  if (std::exchange(last_, here) != here) pass_junction(here);
  if (waits_for_train(her, seen)) return {};
  const Point next = centre_of(way.empty() ? here : way.back());
  if (within(her.position, next, 0.2_fx)) return {};
  if (her.skip_wait > 0 || !wants_to_skip(seen, here))
    return sim::Input::steering(with_length(next - her.position, 1_fx));
  sim::Input input = sim::Input::steering(centre_of(way.back() - here));
  input.buttons.set(sim::Button::alt);
  return input;
}

bool PhaedraBot::waits_for_train(const Phaedra& her, const Percept& seen) const {
  const Fixed leash = config_.tuning.sisters->lost_beyond - 2_fx;
  const auto lags = [&](const SeenAdmirer& it) { return it.following && !within(it.position, her.position, leash); };
  const auto keeps_up = [&](const SeenAdmirer& it) { return it.following && within(it.position, her.position, 2_fx); };
  return tactics_.hurries && plan_.task == Task::lead && std::ranges::any_of(seen.admirers, lags) &&
         std::ranges::none_of(seen.admirers, keeps_up);
}

/// Over a snare, or down a straight when nobody has to keep up.
bool PhaedraBot::wants_to_skip(const Percept& seen, Tile here) const {
  const Path& way = plan_.way;
  if (!tactics_.hurries || way.size() < 3) return false;
  if (std::ranges::count(seen.traps, way.back()) > 0) return true;
  return plan_.task != Task::lead && way[way.size() - 2] == step(here, direction_to(here, way.back()), 2);
}

bool PhaedraBot::wants_to_call(const Phaedra& her, const Percept& seen) const {
  if (her.call_wait > 0 || !tactics_.roars) return false;
  if (tactics_.mashes) return true;
  if (plan_.task == Task::fetch || plan_.task == Task::serve || maze_.in_court(maze::tile_at(her.position)))
    return false;
  const Fixed reach = config_.tuning.sisters->call_reach - 0.5_fx;
  return std::ranges::any_of(seen.admirers, [&](const SeenAdmirer& it) {
    return it.is_gullible() && within(it.position, her.position, reach);
  });
}

/// So as not to bring a train into the court with the grapes.
bool PhaedraBot::wants_veil(const Phaedra& her, const Percept& seen) const {
  const Fixed near = config_.tuning.sisters->seen_within + 1_fx;
  const auto might_follow = [&](const SeenAdmirer& it) { return !it.wise && within(it.position, her.position, near); };
  const bool brother_is_out = !maze_.in_precinct(maze::tile_at(seen.partner));
  const bool sneaks = !tactics_.roars || (tactics_.hurries && plan_.task == Task::serve && brother_is_out);
  return sneaks && !maze_.in_court(maze::tile_at(her.position)) && std::ranges::any_of(seen.admirers, might_follow);
}

}  // namespace clew::guard::sisters
