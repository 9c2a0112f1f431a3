#include "session/session.hpp"

#include <utility>

#include "bots/limits.hpp"
#include "catalog/game_list.hpp"
#include "core/codec.hpp"
#include "sim/verify.hpp"
#include "store/calendar.hpp"

namespace clew::session {
namespace {

constexpr float seconds_between_saves = 3;

store::SaveSlot new_slot(Host& host, std::string_view game) {
  std::optional<store::SaveSlot> slot;
  while (!slot) {
    const int64_t now = host.platform.utc_seconds();
    slot = store::SaveSlot::claim(host.files, store::new_run_id(game, now, host.platform.entropy()));
  }
  return std::move(*slot);
}

store::Notes notes_so_far(const sim::Run& run) {
  if (run.inputs().size() == 0) return {};
  const sim::GameDefinition& game = catalog::game_named(run.setup().game);
  const std::vector<catalog::Achievement> achievements = catalog::load_achievements(game);
  catalog::Progress progress;
  play_again(game.rules, run.replay(),
             [&](const sim::Game& now) { note_step(achievements, run.setup(), now, now.events(), progress); });
  return {.counts = progress.counts, .achievements = progress.achievements};
}

}  // namespace

Session::Session(Host& host, RunPlan plan, sim::Run run, store::SaveSlot slot, store::Notes notes)
    : host_(host),
      definition_(catalog::game_named(plan.setup.game)),
      plan_(std::move(plan)),
      run_(std::move(run)),
      slot_(std::move(slot)),
      notes_(std::move(notes)),
      progress_{notes_.counts, notes_.achievements},
      earned_before_(store::career(host.runs.records(), setup().game).achievements),
      best_before_(store::best_score(host.runs.records(), board())),
      saved_inputs_(run_.inputs().size()) {
  notes_.daily = plan_.daily;
  notes_.seed_chosen = plan_.seed_chosen;
  notes_.challenge = plan_.challenge;
  notes_.trial = plan_.trial;
  notes_.leg = plan_.leg;
  notes_.look = host.hero_look(setup().game);
  notes_.raced |= plan_.rival != nullptr;
  if (game().seating() != sim::Seating::alone)
    notes_.seats = {{plan_.names[0], plan_.bots[0]}, {plan_.names[1], plan_.bots[1]}};
  if (people().size() < notes_.seats.size() && !game().over()) remind_bots();
  if (plan_.rival) ghost_.emplace(definition_.rules, *plan_.rival).catch_up(game().tick());
  if (game().over()) store();
}

// NOLINTNEXTLINE(bugprone-exception-escape): a write that fails becomes a notice, so only a bug can throw.
Session::~Session() {
  if (game().over() || game().tick() == 0) return;
  run_.annotate(encode(notes()));
  slot_.write(run_.save());
  if (plan_.rival && !rival_saved_) slot_.write_rival(*plan_.rival);
  host_.on_stop(*this);
}

std::shared_ptr<Session> Session::start(Host& host, const RunPlan& plan) {
  return take_over(host, plan, sim::Run(catalog::game_named(plan.setup.game).rules, plan.setup));
}

std::shared_ptr<Session> Session::take_over(Host& host, RunPlan plan, sim::Run run) {
  store::SaveSlot slot = new_slot(host, plan.setup.game);
  store::Notes notes = notes_so_far(run);
  return std::make_shared<Session>(host, std::move(plan), std::move(run), std::move(slot), std::move(notes));
}

std::shared_ptr<Session> Session::resume(Host& host, const std::string& id) {
  std::optional<store::SaveSlot> slot = store::SaveSlot::claim(host.files, id);
  std::optional<sim::Run> run;
  store::Notes notes;
  const auto use = [&](sim::Replay save) {
    notes = store::notes_of(save);
    const sim::GameDefinition& game = catalog::game_named(save.setup.game);
    save.setup.custom = !catalog::is_standard(game, save.setup);
    for (const store::Seated& seated : notes.seats)
      require(seated.bot.empty() || from_name<bots::Skill>(seated.bot), "its bot is of no known skill");
    run.emplace(game.rules, std::move(save));
  };
  if (!slot || !slot->read(use)) return nullptr;
  slot->go_on_from(run->bookmark());
  RunPlan plan{run->setup(), notes.seed_chosen, notes.daily, nullptr, notes.challenge, nullptr, notes.trial, notes.leg};
  for (size_t seat = 0; seat < notes.seats.size(); ++seat) plan.bots[seat] = notes.seats[seat].bot;
  if (const auto told = catalog::find_thread_trial(notes.trial)) plan.file = trial_plan(*told).file;
  slot->read_rival([&](sim::Replay rival) {
    require(rival.setup.game == plan.setup.game, "it is a run of another game");
    plan.rival = std::make_shared<const sim::Replay>(std::move(rival));
  });
  return std::make_shared<Session>(host, std::move(plan), std::move(*run), std::move(*slot), std::move(notes));
}

/// A save does not hold what a bot remembers, so the bot is shown the run so far.
void Session::remind_bots() {
  // A bot may keep references into its game's config, which only a clone shares.
  const std::unique_ptr<sim::Game> past = game().clone();
  past->take_state(*definition_.rules.start(setup()));
  for (int32_t index = 0; index < inputs().size(); ++index) {
    if (inputs()[index].request() == sim::Request::none && !past->over()) bots_.decide(*past);
    past->step(inputs()[index]);
  }
}

std::vector<sim::Seat> Session::people() const {
  std::vector<sim::Seat> seats;
  for (sim::Seat seat = 0; seat < definition_.rules.seats(setup().mode); ++seat) {
    if (!bots_.has(seat)) seats.push_back(seat);
  }
  return seats;
}

store::Notes Session::notes() const {
  store::Notes notes = notes_;
  notes.name = host_.player_name();
  notes.played = host_.platform.utc_seconds();
  notes.counts = progress_.counts;
  notes.achievements = progress_.achievements;
  return notes;
}

sim::Replay Session::replay() const {
  sim::Replay replay = run_.replay();
  replay.notes.merge(encode(notes()));
  return replay;
}

std::vector<const catalog::Achievement*> Session::newly_earned() const {
  std::vector<const catalog::Achievement*> earned;
  for (const catalog::Achievement& it : achievements_) {
    if (!earned_before_.contains(it.id) && progress_.has(it)) earned.push_back(&it);
  }
  return earned;
}

const catalog::Achievement* Session::next_to_earn() const {
  for (const catalog::Achievement& it : achievements_) {
    if (!earned_before_.contains(it.id) && !progress_.has(it)) return &it;
  }
  return nullptr;
}

RunPlan Session::next_plan() const {
  RunPlan plan = plan_;
  plan.leg.clear();
  if (const std::optional<sim::Seat> winner = sim::winner_of(game().tally())) ++plan.wins[*winner];
  if (!plan.seed_chosen && !plan.setup.trial) plan.setup.seed = store::short_seed(host_.platform.entropy());
  if (plan.daily != store::date_of(host_.platform.utc_seconds())) plan.daily.clear();
  return plan;
}

void Session::step(const sim::Inputs& people) {
  if (game().over() && people.request() != sim::Request::retry) return;
  const bool takes_time = people.request() == sim::Request::none;
  run_.step(takes_time ? bots_.decide(game(), people) : people);
  notes_.slowed |= host_.is_slowed() && takes_time;
  Step step{game().events()};
  step.earned = note_step(achievements_, setup(), game(), step.events, progress_);
  std::erase_if(step.earned, [&](const catalog::Achievement* it) { return earned_before_.contains(it->id); });
  if (ghost_) {
    ghost_->catch_up(game().tick());
    for (const sim::Event& event : step.events) {
      if (!event.milestone) continue;
      const std::optional<Ticks> rival = ghost_->passed(event.name, progress_.counts.of(event.name));
      step.splits.push_back({event, rival ? std::optional(*rival - game().tick()) : std::nullopt});
    }
  }
  host_.on_step(*this, step);
  if (game().over()) store();
}

void Session::store() {
  if (game().can_retry() && !is_at_limit()) save_retry();
  if (game().tick() > 0) host_.runs.put(id(), replay());
  host_.on_stop(*this);
}

void Session::pass(float seconds) {
  unsaved_seconds_ += seconds;
  if (unsaved_seconds_ >= seconds_between_saves) save();
}

void Session::save() {
  unsaved_seconds_ = 0;
  if (game().over() || std::exchange(saved_inputs_, run_.inputs().size()) == run_.inputs().size()) return;
  run_.annotate(encode(notes()));
  slot_.write_latest(run_);
  if (plan_.rival && !std::exchange(rival_saved_, true)) slot_.write_rival(*plan_.rival);
}

void Session::carry_over(store::Notes& notes) const {
  notes.carried = progress_.counts;
  notes.carried.set("ticks", game().tick());
}

void Session::save_retry() {
  sim::Run again(definition_.rules, run_.save());
  again.step(sim::Inputs::asking(sim::Request::retry));
  store::Notes its_notes = notes();
  carry_over(its_notes);
  again.annotate(encode(its_notes));
  retry_slot_ = new_slot(host_, setup().game);
  retry_slot_->write(again.save());
  if (plan_.rival) retry_slot_->write_rival(*plan_.rival);
}

void Session::retry() {
  if (!retry_slot_) return;
  slot_ = *std::exchange(retry_slot_, std::nullopt);
  carry_over(notes_);
  best_before_ = store::best_score(host_.runs.records(), board());
  step(sim::Inputs::asking(sim::Request::retry));
}

}  // namespace clew::session
