// The settings file: a flat table, to which each window writes only the keys that it changed.
#pragma once

#include "core/value.hpp"
#include "sim/envelope.hpp"
#include "store/files.hpp"

namespace clew::store {

constexpr sim::Format settings_format{"settings", 1};
constexpr const char* settings_key = "settings";

class Preferences {
 public:
  explicit Preferences(Files& files);

  /// Null for a key that was never set.
  const Value* find(std::string_view key) const { return values_.find(key); }
  /// Sets each key of a table.
  void set(const Value& changes);

 private:
  Files& files_;
  Value values_ = Value::map();
  /// Sent again with the next change, which replaces any that is still waiting.
  Value unwritten_ = Value::map();
};

}  // namespace clew::store
