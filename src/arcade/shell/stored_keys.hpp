// Bindings among the settings, where each action's controls are `keys.<id>.<action>`.
#pragma once

#include "stage/input/seat_device.hpp"
#include "store/preferences.hpp"

namespace clew::arcade {

/// `id` is a game's, or that of half a keyboard.
stage::Bindings stored_keys(const store::Preferences& stored, const std::string& id, stage::Bindings defaults);
/// Changes `keys`, and stores the actions whose controls differ.
void rebind(store::Preferences& stored, const std::string& id, stage::Bindings& keys, const stage::Bindings& wanted);

inline std::string id_of(stage::Half half) { return std::string(name_of(half)) + "_half"; }

}  // namespace clew::arcade
