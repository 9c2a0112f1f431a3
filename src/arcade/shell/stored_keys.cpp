#include "arcade/shell/stored_keys.hpp"

#include "core/codec.hpp"

namespace clew::arcade {
namespace {

std::string setting_for(const std::string& id, stage::Action action) {
  return "keys." + id + "." + std::string(name_of(action));
}

}  // namespace

stage::Bindings stored_keys(const store::Preferences& stored, const std::string& id, stage::Bindings defaults) {
  for (const stage::Action action : every<stage::Action>) {
    const Value* controls = stored.find(setting_for(id, action));
    try {
      if (controls != nullptr) defaults[index_of(action)] = decoded<std::vector<ui::Control>>(*controls);
    } catch (const Error&) {
      continue;
    }
  }
  return defaults;
}

void rebind(store::Preferences& stored, const std::string& id, stage::Bindings& keys, const stage::Bindings& wanted) {
  Value changes = Value::map();
  for (const stage::Action action : every<stage::Action>) {
    const std::vector<ui::Control>& controls = wanted[index_of(action)];
    if (controls != keys[index_of(action)]) changes.set(setting_for(id, action), encode(controls));
  }
  keys = wanted;
  stored.set(changes);
}

}  // namespace clew::arcade
