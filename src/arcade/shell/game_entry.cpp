#include "arcade/shell/game_entry.hpp"

#include "arcade/shell/listed_views.hpp"
#include "arcade/shell/stored_keys.hpp"

namespace clew::arcade {

GameEntry::GameEntry(const sim::GameDefinition& game, const store::Preferences& stored)
    : definition(game),
      make_view(view_maker(game)),
      id(game.rules.id),
      profile(stage::load_profile(game)),
      default_bindings(profile.bindings),
      achievements(catalog::load_achievements(game)) {
  profile.bindings = stored_keys(stored, id, default_bindings);
}

std::string GameEntry::icon(std::string_view name) const {
  return name.find_first_of("/#") != std::string_view::npos ? std::string(name)
                                                            : definition.asset_path("icons#").append(name);
}

}  // namespace clew::arcade
