// What a game's trials can be made of, from its trial_parts.toml.
#pragma once

#include <string>
#include <vector>

#include "sim/definition.hpp"

namespace clew::catalog {

/// A piece stands in the maze, the hero starts with the kit, and goals count deeds.
CLEW_ENUM(PartKind, piece, kit, deed)

struct TrialPart {
  std::string id;
  /// Empty for all of them.
  std::vector<std::string> modes;
  std::string icon;
  /// The key of its name in the game's text, where that is not `trial.<kind>.<id>`.
  std::string words;
  /// A deed is this event, with these fields.
  std::string event;
  Value where = Value::map();
  CLEW_FIELDS(id, modes, icon, words, event, where)

  sim::Deed deed() const { return {id, event, where}; }
};

/// Those of one kind that a mode has, in the file's order.
std::vector<TrialPart> trial_parts(const sim::GameDefinition& game, std::string_view mode, PartKind kind);

}  // namespace clew::catalog
