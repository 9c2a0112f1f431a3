#include "store/record.hpp"

#include <fmt/core.h>

#include "core/codec.hpp"
#include "store/calendar.hpp"

namespace clew::store {
namespace {

constexpr std::string_view ending = ".clew";

}  // namespace

Notes notes_of(const sim::Replay& replay) {
  Value known = Value::map();
  for (const std::string_view name : field_names<Notes>) {
    if (const Value* note = replay.notes.find(name)) known.set(name, *note);
  }
  auto notes = decoded<Notes>(known);
  require(notes.played >= 0 && notes.played <= last_second, "its date is out of range");
  require(notes.seats.empty() || notes.seats.size() == sim::both_seats.size(), "it has one seat or two");
  return notes;
}

Record record_of(std::string id, const sim::Replay& replay) {
  return record_of(std::move(id), replay.setup, replay.result, notes_of(replay));
}

Record record_of(std::string id, const sim::Setup& setup, sim::Result result, Notes notes) {
  const bool custom = setup.custom || notes.slowed;
  return {std::move(id),
          setup.game,
          setup.mode,
          setup.seed,
          custom,
          std::move(result),
          std::move(notes),
          setup.revision,
          setup.twists,
          setup.knot,
          catalog::fingerprint_of(setup),
          setup.trial ? setup.trial->title : ""};
}

std::string medal_of(const sim::Tally& tally) {
  const Value* medal = tally.details.find("medal");
  return medal != nullptr && medal->kind() == Value::Kind::text && medal->as_text() != "none" ? medal->as_text() : "";
}

std::string new_run_id(std::string_view game, int64_t utc_seconds, uint64_t entropy) {
  const int64_t second = utc_seconds % seconds_per_day;
  return fmt::format("{}/{}-{:02}{:02}{:02}-{:08x}", game, date_of(utc_seconds), second / 3600, second / 60 % 60,
                     second % 60, static_cast<uint32_t>(entropy));
}

std::string key_in(std::string_view folder, const std::string& id) {
  return fmt::format("{}/{}{}", folder, id, ending);
}

std::vector<std::string> ids_in(std::string_view folder, const std::vector<std::string>& keys) {
  std::vector<std::string> ids;
  const size_t start = folder.size() + 1;
  for (const std::string& key : keys) {
    if (key.ends_with(ending)) ids.push_back(key.substr(start, key.size() - start - ending.size()));
  }
  return ids;
}

}  // namespace clew::store
