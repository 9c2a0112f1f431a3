#include "server/entry.hpp"

#include <fmt/core.h>

#include <ctime>

#include "catalog/game_list.hpp"
#include "catalog/judge.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "store/calendar.hpp"

namespace clew::server {
namespace {

constexpr int32_t steps_between_clock_reads = 32;
/// Runs with fewer events could be alike by chance, so their last states must match too.
constexpr int32_t telling_events = 12;
/// A daily run that was played offline still counts for its day this much later.
constexpr int64_t days_to_send = 7;
constexpr size_t longest_title = 60;

double thread_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

std::string day_of(const sim::Setup& setup, const sim::Rulebook& rules, int64_t utc_seconds) {
  if (setup.trial || setup.mode != rules.modes().front() || setup.revision != rules.latest() || !setup.twists.empty() ||
      setup.knot != 0)
    return "";
  for (int64_t back = 0; back <= days_to_send; ++back) {
    std::string date = store::date_of(utc_seconds - back * store::seconds_per_day);
    if (store::daily_seed(rules.id, date) == setup.seed) return date;
  }
  return "";
}

}  // namespace

Entry judge_entry(std::string_view file, const std::string& name, int64_t utc_seconds, double seconds_allowed) {
  const double deadline = thread_seconds() + seconds_allowed;
  sim::Replay replay = sim::read_replay(file);
  sim::Setup& setup = replay.setup;
  const sim::GameDefinition& game = catalog::game_named(setup.game);
  setup.game = game.rules.id;
  setup.custom = setup.trial.has_value();
  require(setup.trial || catalog::is_standard(game, setup), "its tuning, content or maze is not the game's own");
  require(replay.result.ticks > 0, "nothing is played in it");

  Hasher likeness;
  int32_t steps = 0;
  int32_t events_seen = 0;
  const catalog::Verdict verdict =
      catalog::judge(replay, net::longest_match, [&](const sim::Game& now, std::span<const sim::Event> events) {
        for (const sim::Event& event : events) likeness.add(static_cast<uint64_t>(now.tick())).add(event.name);
        events_seen += static_cast<int32_t>(events.size());
        require(++steps % steps_between_clock_reads != 0 || thread_seconds() < deadline, "it takes too long to judge");
      });
  if (verdict.difference) throw Error(fmt::format("it does not play as it says, from tick {}", *verdict.difference));
  if (events_seen < telling_events) likeness.add(verdict.result.hash);

  Entry entry{.boards = {net::BoardName::of(verdict.board)}};
  const std::string day = day_of(setup, game.rules, utc_seconds);
  if (!day.empty()) entry.boards.push_back({.game = setup.game, .mode = setup.mode, .day = day});
  entry.likeness = fmt::format("{} {} {} {} {}", setup.game, setup.mode, setup.seed, verdict.board.trial,
                               hash_text(likeness.value()));
  const store::Notes notes{.name = name, .played = utc_seconds, .daily = day};
  entry.record = store::record_of("", setup, verdict.result, notes);
  entry.record.title = typeable(entry.record.title, longest_title);
  replay.result = verdict.result;
  replay.notes = Value::map({{"name", name}, {"played", utc_seconds}, {"daily", day}});
  replay.snapshot = {};
  entry.file = sim::write_replay(replay);
  return entry;
}

}  // namespace clew::server
