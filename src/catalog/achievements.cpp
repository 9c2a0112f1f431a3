#include "catalog/achievements.hpp"

#include <algorithm>

#include "catalog/listing.hpp"

namespace clew::catalog {
namespace {

/// The name under which an achievement's events are counted.
std::string counter_of(const Achievement& achievement) {
  return achievement.where.as_map().empty() ? achievement.event : achievement.event + "/" + achievement.id;
}

bool has_all(const Value& fields, const Value& wanted, bool or_more) {
  return std::ranges::all_of(wanted.as_map(), [&](const Value::Entry& entry) {
    const Value* field = fields.find(entry.key);
    if (field == nullptr) return false;
    if (!or_more || entry.value.kind() != Value::Kind::whole) return *field == entry.value;
    return field->as_whole(INT64_MIN, INT64_MAX) >= entry.value.as_whole(INT64_MIN, INT64_MAX);
  });
}

bool is_met(const Achievement& it, const sim::Setup& setup, const sim::Game& game, const Counts& counts) {
  if (!it.event.empty() && counts.of(counter_of(it)) < it.count) return false;
  if (!it.without.empty() && counts.of(it.without) > 0) return false;
  if ((it.outcome && it.outcome != game.outcome()) || (!it.mode.empty() && it.mode != setup.mode)) return false;
  const sim::Tally tally = game.tally();
  return tally.score >= it.score && has_all(tally.details, it.result, true);
}

}  // namespace

std::vector<Achievement> load_achievements(const sim::GameDefinition& game) {
  return read_listing<Achievement>(game.asset_path("achievements.toml"));
}

bool Progress::has(const Achievement& achievement) const {
  return std::ranges::count(achievements, achievement.id) > 0;
}

std::vector<const Achievement*> note_step(std::span<const Achievement> achievements, const sim::Setup& setup,
                                          const sim::Game& game, std::span<const sim::Event> events,
                                          Progress& progress) {
  for (const sim::Event& event : events) {
    progress.counts.add(event.name);
    for (const Achievement& it : achievements) {
      if (it.event == event.name && counter_of(it) != it.event && has_all(event.details, it.where, false)) {
        progress.counts.add(counter_of(it));
      }
    }
  }
  std::vector<const Achievement*> earned;
  if (setup.custom || game.seating() != sim::Seating::alone || (events.empty() && !game.over())) return earned;
  for (const Achievement& it : achievements) {
    if (progress.has(it) || !is_met(it, setup, game, progress.counts)) continue;
    progress.achievements.push_back(it.id);
    earned.push_back(&it);
  }
  return earned;
}

}  // namespace clew::catalog
