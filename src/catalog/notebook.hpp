// What there is to meet in a mode, from the game's notebook.toml. A result's `met` names what one run has.
#pragma once

#include <string>
#include <vector>

#include "sim/definition.hpp"

namespace clew::catalog {

/// Its words are `notebook.<id>.name` and `notebook.<id>.about` in the game's text, and its picture is the region
/// `<id>` of the game's notebook.svg. Whatever a pick of one in three offers is such an entry.
struct NotebookEntry {
  std::string id;
  std::string mode;
  /// The heading that it stands under, whose words are `notebook_sections.<section>`.
  std::string section;
  CLEW_FIELDS(id, mode, section)
};

/// Empty for a mode that has none.
std::vector<NotebookEntry> notebook_of(const sim::GameDefinition& game, std::string_view mode);

}  // namespace clew::catalog
