#include "catalog/achievements.hpp"

#include "content/assets.hpp"
#include "content/toml.hpp"
#include "core/codec.hpp"

namespace clew::catalog {
namespace {

/// The name under which an achievement's events are counted.
std::string counter_of(const Achievement& achievement) {
  return achievement.where.as_map().empty() ? achievement.event : achievement.event + "/" + achievement.id;
}

void count(Value& counts, std::string_view name) { counts.set(name, store::count_of(counts, name) + 1); }

bool has_all(const Value& fields, const Value& wanted, bool or_more) {
  return std::ranges::all_of(wanted.as_map(), [&](const Value::Entry& entry) {
    const Value* field = fields.find(entry.key);
    if (field == nullptr) return false;
    if (!or_more || entry.value.kind() != Value::Kind::whole) return *field == entry.value;
    return field->as_whole(INT64_MIN, INT64_MAX) >= entry.value.as_whole(INT64_MIN, INT64_MAX);
  });
}

bool is_met(const Achievement& it, const sim::Setup& setup, const sim::Game& game, const Value& counts) {
  if (!it.event.empty() && store::count_of(counts, counter_of(it)) < it.count) return false;
  if (!it.without.empty() && store::count_of(counts, it.without) > 0) return false;
  if ((it.outcome && it.outcome != game.outcome()) || (!it.mode.empty() && it.mode != setup.mode)) return false;
  const sim::Tally tally = game.tally();
  return tally.score >= it.score && has_all(tally.details, it.result, true);
}

}  // namespace

std::vector<Achievement> load_achievements(const sim::GameDefinition& game) {
  const std::string path = game.asset_path("achievements.toml");
  std::vector<Achievement> all;
  if (!content::find_asset(path)) return all;
  const Value file = content::toml_asset(path);
  for (const Value::Entry& entry : file.as_map()) {
    all.push_back(in_file(path, [&] { return decoded<Achievement>(entry.value); }));
    all.back().id = entry.key;
  }
  return all;
}

std::vector<const Achievement*> note_step(std::span<const Achievement> achievements, const sim::Setup& setup,
                                          const sim::Game& game, std::span<const sim::Event> events,
                                          store::Notes& notes) {
  for (const sim::Event& event : events) {
    count(notes.counts, event.name);
    for (const Achievement& it : achievements) {
      if (it.event == event.name && counter_of(it) != it.event && has_all(event.details, it.where, false)) {
        count(notes.counts, counter_of(it));
      }
    }
  }
  std::vector<const Achievement*> earned;
  if (setup.custom || (events.empty() && !game.over())) return earned;
  for (const Achievement& it : achievements) {
    if (std::ranges::count(notes.achievements, it.id) > 0 || !is_met(it, setup, game, notes.counts)) continue;
    notes.achievements.push_back(it.id);
    earned.push_back(&it);
  }
  return earned;
}

}  // namespace clew::catalog
