// A story's chapters, from the game's chapters.toml: where a run may begin, and the scenes that belong to each.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arcade/shell/arcade.hpp"

namespace clew::arcade {

/// Its words are `chapters.<id>` in the game's text, and those of a scene `scenes.<name>`.
struct Chapter {
  std::string id;
  /// What a run that begins here changes.
  Value tuning = Value::map();
  std::vector<std::string> scenes;
  CLEW_FIELDS(id, tuning, scenes)
};

struct Chapters {
  std::vector<std::string> modes;
  /// Assets: the cutscenes, what is heard in them, and the pictures along their band.
  std::vector<std::string> scripts;
  std::string sounds, music, border, trim;
  std::string ground, surround;
  /// A result's `reached` says how many a run has opened. One with no tuning has only scenes.
  std::vector<Chapter> chapter;
  CLEW_FIELDS(modes, scripts, sounds, music, border, trim, ground, surround, chapter)
};

/// Nothing for a mode that has none.
std::optional<Chapters> chapters_of(const GameEntry& entry, const std::string& mode);

/// `plan` is the run that the lobby would start.
void open_chapters(Arcade& arcade, const GameEntry& entry, Chapters chapters, RunPlan plan);

}  // namespace clew::arcade
