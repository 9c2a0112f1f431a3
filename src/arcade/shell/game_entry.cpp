#include "arcade/shell/game_entry.hpp"

#include "arcade/shell/listed_views.hpp"
#include "core/codec.hpp"

namespace clew::arcade {
namespace {

std::string setting_for(const std::string& game, stage::Action action) {
  return "keys." + game + "." + std::string(name_of(action));
}

}  // namespace

GameEntry::GameEntry(const sim::GameDefinition& game, const store::Preferences& stored)
    : definition(game),
      make_view(view_maker(game)),
      id(game.rules.id),
      profile(stage::load_profile(game)),
      default_bindings(profile.bindings),
      achievements(catalog::load_achievements(game)) {
  for (const stage::Action action : every<stage::Action>) {
    const Value* controls = stored.find(setting_for(id, action));
    try {
      if (controls != nullptr) profile.bindings[index_of(action)] = decoded<std::vector<ui::Control>>(*controls);
    } catch (const Error&) {
      continue;
    }
  }
}

std::string GameEntry::icon(std::string_view name) const {
  return name.find('/') != std::string_view::npos ? std::string(name) : definition.asset_path("icons#").append(name);
}

void GameEntry::rebind(const stage::Bindings& bindings, store::Preferences& stored) {
  Value changes = Value::map();
  for (const stage::Action action : every<stage::Action>) {
    const std::vector<ui::Control>& controls = bindings[index_of(action)];
    if (controls != profile.bindings[index_of(action)]) changes.set(setting_for(id, action), encode(controls));
  }
  profile.bindings = bindings;
  stored.set(changes);
}

}  // namespace clew::arcade
