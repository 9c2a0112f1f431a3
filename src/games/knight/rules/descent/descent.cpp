#include "games/knight/rules/descent/descent.hpp"

#include <algorithm>
#include <utility>

#include "games/knight/rules/descent/chain.hpp"
#include "games/knight/rules/descent/creatures.hpp"
#include "games/knight/rules/descent/floors.hpp"
#include "games/knight/rules/descent/hazards.hpp"
#include "games/knight/rules/descent/notes.hpp"
#include "games/knight/rules/descent/shield.hpp"
#include "games/knight/rules/knight.hpp"
#include "games/knight/rules/wizards.hpp"

namespace clew::knight::descent {
namespace {

constexpr int32_t floor_points = 500;
constexpr int32_t hearts_after_moult = 3;
constexpr Ticks noting_ticks = 8;
constexpr Ticks last_gasp = seconds(1);
constexpr int32_t feat_floor = 20;
/// Haste never takes a wind-up below this share of its tuning.
constexpr int32_t least_percent = 55;

void descend_to(const Config& config, State& state, int32_t level, Events& events) {
  enter_floor(state, level, make_floor(config, level));
  Run& run = *state.descent;
  run.fuses.clear();
  run.returned.clear();
  run.stood = state.floor.start();
  run.hurt_on_floor = false;
  run.next_id = level * ids_per_level + static_cast<int32_t>(state.floor.enemies.size());
  if (level == feat_floor) note_feat(run, Feat::floor_20, events);
}

void offer_charms(const Config& config, State& state, Events& events) {
  Run& run = *state.descent;
  std::vector<int32_t> weights;
  weights.reserve(every<Charm>.size());
  for (const Charm charm : every<Charm>)
    weights.push_back(!run.wears(charm) && (charm >= Charm::fury) == has_queen(state.level) ? 1 : 0);
  Random random = Random::stream(config.seed, "charms", state.level);
  events.emplace_back(run.offer.open(names_of<Charm>, weights, random));
}

void take_the_stairs(const Config& config, State& state, const sim::Input& input, Events& events) {
  Run& run = *state.descent;
  if (state.knight.busy.running()) {
    state.knight.busy.advance();
  } else if (!run.offer.is_open()) {
    offer_charms(config, state, events);
  } else if (const std::optional<int32_t> option = run.offer.take(input)) {
    const auto charm = static_cast<Charm>(*option);
    run.charms.push_back(charm);
    if (std::ssize(run.charms) > config.tuning.descent->charms) run.charms.erase(run.charms.begin());
    run.met.add(name_of(charm));
    events.emplace_back(sim::Picked{std::string(name_of(charm))});
    descend_to(config, state, state.level + 1, events);
  }
}

void reach_the_stairs(const Figures& figures, State& state, Events& events) {
  Run& run = *state.descent;
  if (state.ticks_left < last_gasp) note_feat(run, Feat::last_gasp, events);
  if (state.floor.enemies.empty() && state.level > goal_floor) note_feat(run, Feat::clean_floor, events);
  state.subtotal += floor_points;
  award_time(figures.clock, state, figures.clock.stairs_ticks);
}

void suffer(State& state, Events& events) {
  Run& run = *state.descent;
  run.hurt_on_floor = true;
  if (!run.wears(Charm::silk)) end_chain(run, true, events);
  if (state.knight.hp > 0 || std::erase(run.charms, Charm::moult) == 0) return;
  state.knight.hp = hearts_after_moult;
  events.emplace_back(Moulted{});
}

void clear_the_fallen(Floor& floor) {
  // The queen carries the key, and it lies where she falls.
  if (const Enemy* queen = queen_of(floor)) floor.key = queen->body.tile;
  std::erase_if(floor.enemies, [](const Enemy& it) { return it.hp() <= 0; });
}

void move_hero(const Tuning& tuning, State& state, sim::Buttons buttons, Events& events) {
  Run& run = *state.descent;
  const bool was_up = state.knight.shield;
  count_down(run.stuck);
  const bool mid_swing = !was_up && state.knight.action == KnightAction::attacking && state.knight.busy.running();
  if (run.stuck > 0 || mid_swing) buttons.set(sim::Button::action, false);
  move_knight(tuning, state, buttons, events);
  time_parry(*tuning.descent, state, was_up);
  const Body& body = state.knight.body;
  if (!body.slide.running() && std::exchange(run.stood, body.tile) != body.tile) tread(tuning, state, events);
  clear_the_fallen(state.floor);
}

}  // namespace

Tuning tuning_on(const Config& config, int32_t level) {
  Tuning tuning = config.tuning;
  Figures& figures = *tuning.descent;
  const int32_t percent = std::max(least_percent, 100 - figures.haste_percent * (level - 1));
  for (Duration* ticks : {&tuning.ant.wind_up_ticks, &tuning.wizard.wind_up_ticks, &figures.pill_bug.wind_up_ticks,
                          &figures.wasp.wind_up_ticks, &figures.spider.wind_up_ticks, &figures.bombardier.wind_up_ticks,
                          &figures.queen.wind_up_ticks}) {
    ticks->value = std::max(1, ticks->value * percent / 100);
  }
  return tuning;
}

State start(const Config& config) {
  State state{.ticks_left = seconds(config.tuning.descent->clock.start_seconds),
              .random = Random::stream(config.seed, "play"),
              .descent = Run{.charms = config.kit}};
  Events none;
  descend_to(config, state, 1, none);
  return state;
}

void play_tick(const Config& config, State& state, const sim::Input& input, Events& events) {
  if (state.knight.action == KnightAction::descending) return take_the_stairs(config, state, input, events);
  const Tuning tuning = tuning_on(config, state.level);
  Run& run = *state.descent;
  const size_t first_event = events.size();
  --state.ticks_left;
  // The ember keeps a chain alight on the way from the key to the stairs.
  if (!(run.wears(Charm::ember) && state.floor.has_key) && count_down(run.chain_left)) end_chain(run, false, events);
  if (state.ticks_left % noting_ticks == 0) note_surroundings(state);

  move_hero(tuning, state, input.buttons, events);
  if (state.knight.action == KnightAction::descending) return reach_the_stairs(*tuning.descent, state, events);
  for (size_t index = 0, count = state.floor.enemies.size(); index < count; ++index)
    move_enemy(tuning, state, index, events);
  move_balls(tuning, state, events);
  move_returned_balls(tuning, state, events);
  burn_fuses(tuning, state, events);
  clear_the_fallen(state.floor);
  if (std::ranges::any_of(std::span(events).subspan(first_event),
                          [](const Event& it) { return std::holds_alternative<Hurt>(it); }))
    suffer(state, events);
}

std::optional<sim::Outcome> outcome(const State& state) {
  if (state.knight.hp > 0 && state.ticks_left > 0 && state.floors_won < deepest_floor) return std::nullopt;
  return state.floors_won >= goal_floor ? sim::Outcome::won : sim::Outcome::lost;
}

}  // namespace clew::knight::descent
