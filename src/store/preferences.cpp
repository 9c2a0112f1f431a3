#include "store/preferences.hpp"

#include "core/json.hpp"

namespace clew::store {
namespace {

Value read_settings(std::string_view bytes) { return parse_json(sim::unseal(settings_format, bytes)).as_map(); }

}  // namespace

Preferences::Preferences(Files& files) : files_(files) {
  files.load(settings_key, [&](std::string_view bytes) { values_ = read_settings(bytes); });
}

void Preferences::set(const Value& changes) {
  if (changes.as_map().empty()) return;
  values_.merge(changes);
  unwritten_.merge(changes);
  // Sets a file aside that was damaged since the start. One that stays and cannot be read makes the change fail.
  files_.load(settings_key, read_settings);
  const auto merged = [sent = unwritten_](const std::optional<std::string>& old_bytes) {
    Value all = old_bytes ? read_settings(*old_bytes) : Value::map();
    return sim::seal(settings_format, to_json(all.merge(sent)));
  };
  files_.change(settings_key, merged, [this, sent = unwritten_] {
    if (unwritten_ == sent) unwritten_ = Value::map();
  });
}

}  // namespace clew::store
