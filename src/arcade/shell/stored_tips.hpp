// Keeps how often each tip has been read among the stored settings, a key a tip.
#pragma once

#include "stage/view/view.hpp"
#include "store/preferences.hpp"

namespace clew::arcade {

inline stage::TipMemory tips_kept_in(store::Preferences& preferences) {
  return {
      [&preferences](const std::string& key) {
        const Value* times = preferences.find("tip." + key);
        if (times == nullptr || times->kind() != Value::Kind::whole) return 0;
        return static_cast<int>(std::clamp<int64_t>(times->as_whole(INT64_MIN, INT64_MAX), 0, INT32_MAX - 1));
      },
      [&preferences](const std::string& key, int times) { preferences.set(Value::map().set("tip." + key, times)); }};
}

}  // namespace clew::arcade
