#include "store/record.hpp"

#include <fmt/core.h>

#include "core/codec.hpp"
#include "store/calendar.hpp"

namespace clew::store {
namespace {

constexpr std::string_view ending = ".clew";
constexpr int64_t most_counted = INT32_MAX / 2;

}  // namespace

Notes notes_of(const sim::Replay& replay) {
  auto notes = decoded<Notes>(replay.notes);
  require(notes.played >= 0 && notes.played <= last_second, "its date is out of range");
  for (const Value* counts : {&notes.counts, &notes.carried}) {
    for (const auto& [event, count] : counts->as_map()) count.as_whole(0, most_counted);
  }
  return notes;
}

Record record_of(std::string id, const sim::Replay& replay) {
  const sim::Setup& setup = replay.setup;
  Notes notes = notes_of(replay);
  const bool custom = setup.custom || notes.slowed;
  return {std::move(id), setup.game, setup.mode, setup.seed, custom, replay.result, std::move(notes)};
}

int32_t count_of(const Value& counts, std::string_view event) {
  const Value* count = counts.find(event);
  return count != nullptr ? static_cast<int32_t>(count->as_whole(0, INT32_MAX)) : 0;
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
