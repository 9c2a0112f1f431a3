#include "arcade/sitting.hpp"

#include <fmt/core.h>

#include "arcade/captions.hpp"
#include "arcade/game_list.hpp"
#include "core/codec.hpp"
#include "sim/reports.hpp"
#include "store/calendar.hpp"

namespace clew::arcade {
namespace {

constexpr float seconds_between_saves = 3;
constexpr Ticks ticks_between_traces = 6;

store::SaveSlot new_slot(Arcade& arcade, std::string_view game) {
  std::optional<store::SaveSlot> slot;
  while (!slot)
    slot = store::SaveSlot::claim(arcade.shelf,
                                  store::new_run_id(game, arcade.platform.utc_seconds(), arcade.platform.entropy()));
  return std::move(*slot);
}

store::Notes notes_so_far(const Cabinet& cabinet, const sim::Run& run) {
  store::Notes notes;
  if (run.inputs().size() == 0) return notes;
  const std::unique_ptr<sim::Game> game = cabinet.cartridge.rules.start(run.setup());
  for (int32_t index = 0; index < run.inputs().size(); ++index) {
    game->step(run.inputs()[index]);
    note_step(cabinet.achievements, run.setup(), *game, game->events(), notes);
  }
  return notes;
}

}  // namespace

Order fresh_order(Arcade& arcade, const Cabinet& cabinet) {
  return {stage::standard_setup(cabinet.cartridge, store::short_seed(arcade.platform.entropy()))};
}

Order daily_order(Arcade& arcade, const Cabinet& cabinet) {
  const std::string date = store::date_of(arcade.platform.utc_seconds());
  return {stage::standard_setup(cabinet.cartridge, store::daily_seed(cabinet.id, date)), true, date};
}

Order race_order(sim::Replay rival) {
  Order order{rival.setup, true};
  // A stranger's file does not get to say that its own figures are the game's.
  const sim::Setup standard = stage::standard_setup(game_named(rival.setup.game), 0);
  order.setup.custom =
      rival.setup.tuning != standard.tuning || rival.setup.content != standard.content || !rival.setup.maze.empty();
  order.rival = std::make_shared<const sim::Replay>(std::move(rival));
  return order;
}

Sitting::Sitting(Arcade& arcade, Order order, sim::Run run, store::SaveSlot slot, store::Notes notes)
    : arcade_(arcade),
      cabinet_(arcade.cabinet(order.setup.game)),
      order_(std::move(order)),
      run_(std::move(run)),
      slot_(std::move(slot)),
      notes_(std::move(notes)),
      earned_before_(store::career(arcade.runs.records(), cabinet_.id).achievements),
      best_before_(store::best_score(arcade.runs.records(), board())),
      saved_inputs_(run_.inputs().size()) {
  notes_.daily = order_.daily;
  notes_.seed_chosen = order_.seed_chosen;
  notes_.raced |= order_.rival != nullptr;
  if (order_.rival) ghost_.emplace(cabinet_.cartridge.rules, *order_.rival).catch_up(game().tick());
  if (game().over()) store();
}

Sitting::~Sitting() {
  if (game().over() || game().tick() == 0) return;
  save();
  if (arcade_.hooks.record) arcade_.hooks.record(replay());
}

std::shared_ptr<Sitting> Sitting::start(Arcade& arcade, const Order& order) {
  return take_over(arcade, order, sim::Run(game_named(order.setup.game).rules, order.setup));
}

std::shared_ptr<Sitting> Sitting::take_over(Arcade& arcade, Order order, sim::Run run) {
  store::SaveSlot slot = new_slot(arcade, order.setup.game);
  store::Notes notes = notes_so_far(arcade.cabinet(order.setup.game), run);
  return std::make_shared<Sitting>(arcade, std::move(order), std::move(run), std::move(slot), std::move(notes));
}

std::shared_ptr<Sitting> Sitting::resume(Arcade& arcade, const std::string& id) {
  std::optional<store::SaveSlot> slot = store::SaveSlot::claim(arcade.shelf, id);
  std::optional<sim::Run> run;
  store::Notes notes;
  const auto use = [&](sim::Replay save) {
    notes = store::notes_of(save);
    const sim::Rulebook& rules = game_named(save.setup.game).rules;
    run.emplace(rules, std::move(save));
  };
  if (!slot || !slot->read(use)) return nullptr;
  Order order{run->setup(), notes.seed_chosen, notes.daily};
  slot->read_rival([&](sim::Replay rival) {
    require(rival.setup.game == order.setup.game, "it is a run of another game");
    game_named(rival.setup.game).rules.start(rival.setup);
    order.rival = std::make_shared<const sim::Replay>(std::move(rival));
  });
  return std::make_shared<Sitting>(arcade, std::move(order), std::move(*run), std::move(*slot), std::move(notes));
}

std::vector<const Achievement*> Sitting::newly_earned() const {
  std::vector<const Achievement*> earned;
  for (const Achievement& it : cabinet_.achievements) {
    if (!earned_before_.contains(it.id) && std::ranges::count(notes_.achievements, it.id) > 0) earned.push_back(&it);
  }
  return earned;
}

const Achievement* Sitting::next_to_earn() const {
  for (const Achievement& it : cabinet_.achievements) {
    if (!earned_before_.contains(it.id) && std::ranges::count(notes_.achievements, it.id) == 0) return &it;
  }
  return nullptr;
}

Order Sitting::next_order() const {
  Order order = order_;
  if (!order.seed_chosen) order.setup.seed = store::short_seed(arcade_.platform.entropy());
  if (order.daily != store::date_of(arcade_.platform.utc_seconds())) order.daily.clear();
  return order;
}

sim::Replay Sitting::with_notes(sim::Replay replay) const {
  store::Notes notes = notes_;
  notes.name = arcade_.settings().name;
  notes.played = arcade_.platform.utc_seconds();
  replay.notes = encode(notes);
  return replay;
}

void Sitting::step(const sim::Input& input) {
  if (game().over() && input.request != sim::Request::retry) return;
  run_.step(input);
  notes_.slowed |= arcade_.settings().speed < 100 && input.request == sim::Request::none;
  if (ghost_) ghost_->catch_up(game().tick());
  const std::vector<sim::Event> events = game().events();
  for (const Achievement* earned : note_step(cabinet_.achievements, setup(), game(), events, notes_)) announce(*earned);
  for (const sim::Event& event : events) {
    if (event.milestone && ghost_) tell_split(event);
    if (arcade_.hooks.trace) arcade_.trace(sim::event_line(setup(), game().tick(), event));
  }
  if (arcade_.hooks.trace && game().tick() % ticks_between_traces == 0) arcade_.trace(sim::state_line(game()));
  if (game().over()) store();
}

void Sitting::announce(const Achievement& achievement) {
  // The end screen names it, and a toast would cover the run's last moment.
  if (game().over() || earned_before_.contains(achievement.id)) return;
  const auto words = [&](const char* part) { return arcade_.text(cabinet_.phrase(achievement, part)); };
  arcade_.toasts.add({.text = arcade_.text("notice.earned", {{"name", words("name")}, {"how", words("how")}}),
                      .icon = cabinet_.icon(achievement.icon),
                      .over_menu = cabinet_.profile.movement == stage::Movement::choices,
                      .is_achievement = true});
}

void Sitting::tell_split(const sim::Event& milestone) {
  const std::optional<Ticks> rival = ghost_->passed(milestone.name, store::count_of(notes_.counts, milestone.name));
  const Ticks lead = rival.value_or(0) - game().tick();
  const std::string line =
      arcade_.text(!rival      ? "race.further"
                   : lead >= 0 ? "race.ahead"
                               : "race.behind",
                   {{"milestone", milestone_caption(arcade_.text, cabinet_, milestone)},
                    {"seconds", fmt::format("{:.1f}", std::abs(lead) / double{ticks_per_second})}});
  arcade_.trace(Value::map({{"type", "split"}, {"text", line}}));
  arcade_.toasts.add({.text = line, .is_problem = rival && lead < 0, .seconds = 3});
}

void Sitting::store() {
  const sim::Replay finished = replay();
  if (game().tick() > 0) arcade_.runs.put(id(), finished);
  if (arcade_.hooks.record) arcade_.hooks.record(finished);
  arcade_.trace(sim::result_line(setup(), finished.result));
}

void Sitting::pass(float seconds) {
  unsaved_seconds_ += seconds;
  if (unsaved_seconds_ >= seconds_between_saves) save();
}

void Sitting::save() {
  unsaved_seconds_ = 0;
  if (game().over() || std::exchange(saved_inputs_, run_.inputs().size()) == run_.inputs().size()) return;
  slot_.write(with_notes(run_.save()));
  if (order_.rival && !std::exchange(rival_saved_, true)) slot_.write_rival(*order_.rival);
}

void Sitting::retry() {
  slot_ = new_slot(arcade_, cabinet_.id);
  rival_saved_ = false;
  notes_.carried = notes_.counts;
  notes_.carried.set("ticks", game().tick());
  best_before_ = store::best_score(arcade_.runs.records(), board());
  step({.request = sim::Request::retry});
  save();
}

}  // namespace clew::arcade
