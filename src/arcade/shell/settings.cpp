#include "arcade/shell/settings.hpp"

#include "core/codec.hpp"

namespace clew::arcade {

Settings read_settings(const store::Preferences& stored) {
  Settings settings;
  for (const std::string_view name : field_names<Settings>) {
    const Value* value = stored.find(name);
    try {
      if (value != nullptr) decode(Value::map().set(name, *value), settings);
    } catch (const Error&) {
      continue;
    }
  }
  return settings;
}

Value changes_between(const Settings& before, const Settings& after) {
  const Value old_values = encode(before);
  const Value new_values = encode(after);
  Value changes = Value::map();
  for (const auto& [name, value] : new_values.as_map()) {
    if (value != old_values.at(name)) changes.set(name, value);
  }
  return changes;
}

}  // namespace clew::arcade
