#include "arcade/shell/session.hpp"

#include <fmt/core.h>

#include "arcade/screens/captions.hpp"
#include "catalog/game_list.hpp"
#include "catalog/setups.hpp"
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
    slot = store::SaveSlot::claim(arcade.files,
                                  store::new_run_id(game, arcade.platform.utc_seconds(), arcade.platform.entropy()));
  return std::move(*slot);
}

store::Notes notes_so_far(const GameEntry& entry, const sim::Run& run) {
  store::Notes notes;
  if (run.inputs().size() == 0) return notes;
  const std::unique_ptr<sim::Game> game = entry.definition.rules.start(run.setup());
  for (int32_t index = 0; index < run.inputs().size(); ++index) {
    game->step(run.inputs()[index]);
    catalog::note_step(entry.achievements, run.setup(), *game, game->events(), notes);
  }
  return notes;
}

}  // namespace

RunPlan fresh_plan(Arcade& arcade, const GameEntry& entry) {
  return {catalog::standard_setup(entry.definition, store::short_seed(arcade.platform.entropy()))};
}

RunPlan daily_plan(Arcade& arcade, const GameEntry& entry) {
  const std::string date = store::date_of(arcade.platform.utc_seconds());
  return {catalog::standard_setup(entry.definition, store::daily_seed(entry.id, date)), true, date};
}

RunPlan race_plan(sim::Replay rival) {
  RunPlan plan{rival.setup, true};
  // A stranger's file does not get to say that its own figures are the game's.
  const sim::Setup standard = catalog::standard_setup(catalog::game_named(rival.setup.game), 0);
  plan.setup.custom =
      rival.setup.tuning != standard.tuning || rival.setup.content != standard.content || !rival.setup.maze.empty();
  plan.rival = std::make_shared<const sim::Replay>(std::move(rival));
  return plan;
}

Session::Session(Arcade& arcade, RunPlan plan, sim::Run run, store::SaveSlot slot, store::Notes notes)
    : arcade_(arcade),
      entry_(arcade.entry(plan.setup.game)),
      plan_(std::move(plan)),
      run_(std::move(run)),
      slot_(std::move(slot)),
      notes_(std::move(notes)),
      earned_before_(store::career(arcade.runs.records(), entry_.id).achievements),
      best_before_(store::best_score(arcade.runs.records(), board())),
      saved_inputs_(run_.inputs().size()) {
  notes_.daily = plan_.daily;
  notes_.seed_chosen = plan_.seed_chosen;
  notes_.raced |= plan_.rival != nullptr;
  if (plan_.rival) ghost_.emplace(entry_.definition.rules, *plan_.rival).catch_up(game().tick());
  if (game().over()) store();
}

Session::~Session() {
  if (game().over() || game().tick() == 0) return;
  save();
  if (arcade_.hooks.record) arcade_.hooks.record(replay());
}

std::shared_ptr<Session> Session::start(Arcade& arcade, const RunPlan& plan) {
  return take_over(arcade, plan, sim::Run(catalog::game_named(plan.setup.game).rules, plan.setup));
}

std::shared_ptr<Session> Session::take_over(Arcade& arcade, RunPlan plan, sim::Run run) {
  store::SaveSlot slot = new_slot(arcade, plan.setup.game);
  store::Notes notes = notes_so_far(arcade.entry(plan.setup.game), run);
  return std::make_shared<Session>(arcade, std::move(plan), std::move(run), std::move(slot), std::move(notes));
}

std::shared_ptr<Session> Session::resume(Arcade& arcade, const std::string& id) {
  std::optional<store::SaveSlot> slot = store::SaveSlot::claim(arcade.files, id);
  std::optional<sim::Run> run;
  store::Notes notes;
  const auto use = [&](sim::Replay save) {
    notes = store::notes_of(save);
    const sim::Rulebook& rules = catalog::game_named(save.setup.game).rules;
    run.emplace(rules, std::move(save));
  };
  if (!slot || !slot->read(use)) return nullptr;
  RunPlan plan{run->setup(), notes.seed_chosen, notes.daily};
  slot->read_rival([&](sim::Replay rival) {
    require(rival.setup.game == plan.setup.game, "it is a run of another game");
    catalog::game_named(rival.setup.game).rules.start(rival.setup);
    plan.rival = std::make_shared<const sim::Replay>(std::move(rival));
  });
  return std::make_shared<Session>(arcade, std::move(plan), std::move(*run), std::move(*slot), std::move(notes));
}

std::vector<const catalog::Achievement*> Session::newly_earned() const {
  std::vector<const catalog::Achievement*> earned;
  for (const catalog::Achievement& it : entry_.achievements) {
    if (!earned_before_.contains(it.id) && std::ranges::count(notes_.achievements, it.id) > 0) earned.push_back(&it);
  }
  return earned;
}

const catalog::Achievement* Session::next_to_earn() const {
  for (const catalog::Achievement& it : entry_.achievements) {
    if (!earned_before_.contains(it.id) && std::ranges::count(notes_.achievements, it.id) == 0) return &it;
  }
  return nullptr;
}

RunPlan Session::next_plan() const {
  RunPlan plan = plan_;
  if (!plan.seed_chosen) plan.setup.seed = store::short_seed(arcade_.platform.entropy());
  if (plan.daily != store::date_of(arcade_.platform.utc_seconds())) plan.daily.clear();
  return plan;
}

sim::Replay Session::with_notes(sim::Replay replay) const {
  store::Notes notes = notes_;
  notes.name = arcade_.settings().name;
  notes.played = arcade_.platform.utc_seconds();
  replay.notes = encode(notes);
  return replay;
}

void Session::step(const sim::Input& input) {
  if (game().over() && input.request != sim::Request::retry) return;
  run_.step(input);
  notes_.slowed |= arcade_.settings().speed < 100 && input.request == sim::Request::none;
  if (ghost_) ghost_->catch_up(game().tick());
  const std::vector<sim::Event> events = game().events();
  for (const catalog::Achievement* earned : catalog::note_step(entry_.achievements, setup(), game(), events, notes_))
    announce(*earned);
  for (const sim::Event& event : events) {
    if (event.milestone && ghost_) tell_split(event);
    if (arcade_.hooks.trace) arcade_.trace(sim::event_line(setup(), game().tick(), event));
  }
  if (arcade_.hooks.trace && game().tick() % ticks_between_traces == 0) arcade_.trace(sim::state_line(game()));
  if (game().over()) store();
}

void Session::announce(const catalog::Achievement& achievement) {
  // The end screen names it, and a toast would cover the run's last moment.
  if (game().over() || earned_before_.contains(achievement.id)) return;
  const auto words = [&](const char* part) { return arcade_.text(entry_.phrase(achievement, part)); };
  arcade_.toasts.add({.text = arcade_.text("notice.earned", {{"name", words("name")}, {"how", words("how")}}),
                      .icon = entry_.icon(achievement.icon),
                      .over_menu = entry_.profile.movement == stage::Movement::choices,
                      .is_achievement = true});
}

void Session::tell_split(const sim::Event& milestone) {
  const std::optional<Ticks> rival = ghost_->passed(milestone.name, store::count_of(notes_.counts, milestone.name));
  const Ticks lead = rival.value_or(0) - game().tick();
  const std::string line =
      arcade_.text(!rival      ? "race.further"
                   : lead >= 0 ? "race.ahead"
                               : "race.behind",
                   {{"milestone", milestone_caption(arcade_.text, entry_, milestone)},
                    {"seconds", fmt::format("{:.1f}", std::abs(lead) / double{ticks_per_second})}});
  arcade_.trace(Value::map({{"type", "split"}, {"text", line}}));
  arcade_.toasts.add({.text = line, .is_problem = rival && lead < 0, .seconds = 3});
}

void Session::store() {
  const sim::Replay finished = replay();
  if (game().tick() > 0) arcade_.runs.put(id(), finished);
  if (arcade_.hooks.record) arcade_.hooks.record(finished);
  arcade_.trace(sim::result_line(setup(), finished.result));
}

void Session::pass(float seconds) {
  unsaved_seconds_ += seconds;
  if (unsaved_seconds_ >= seconds_between_saves) save();
}

void Session::save() {
  unsaved_seconds_ = 0;
  if (game().over() || std::exchange(saved_inputs_, run_.inputs().size()) == run_.inputs().size()) return;
  slot_.write(with_notes(run_.save()));
  if (plan_.rival && !std::exchange(rival_saved_, true)) slot_.write_rival(*plan_.rival);
}

void Session::retry() {
  slot_ = new_slot(arcade_, entry_.id);
  rival_saved_ = false;
  notes_.carried = notes_.counts;
  notes_.carried.set("ticks", game().tick());
  best_before_ = store::best_score(arcade_.runs.records(), board());
  step({.request = sim::Request::retry});
  save();
}

}  // namespace clew::arcade
