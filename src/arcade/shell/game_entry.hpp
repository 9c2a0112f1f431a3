// One game in the arcade: its definition, its view, its looks, the player's keys for it, and its achievements.
#pragma once

#include "catalog/achievements.hpp"
#include "stage/view/profile.hpp"
#include "stage/view/view.hpp"
#include "store/preferences.hpp"

namespace clew::arcade {

struct GameEntry {
  GameEntry(const sim::GameDefinition& game, const store::Preferences& stored);

  const sim::GameDefinition& definition;
  stage::MakeView make_view;
  std::string id;
  /// With the player's bindings.
  stage::Profile profile;
  stage::Bindings default_bindings;
  std::vector<catalog::Achievement> achievements;

  /// The key of one of the game's own phrases.
  std::string phrase(std::string_view key) const { return id + "." + std::string(key); }
  /// `part` is "name" or "how".
  std::string phrase(const catalog::Achievement& achievement, const char* part) const {
    return phrase("achievements." + achievement.id + "." + part);
  }
  /// A region of the game's icons, or any picture if the name has a slash or a #.
  std::string icon(std::string_view name) const;
};

}  // namespace clew::arcade
