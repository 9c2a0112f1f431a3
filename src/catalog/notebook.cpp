#include "catalog/notebook.hpp"

#include "catalog/listing.hpp"

namespace clew::catalog {

std::vector<NotebookEntry> notebook_of(const sim::GameDefinition& game, std::string_view mode) {
  std::vector<NotebookEntry> entries = read_listing<NotebookEntry>(game.asset_path("notebook.toml"));
  std::erase_if(entries, [&](const NotebookEntry& it) { return it.mode != mode; });
  return entries;
}

}  // namespace clew::catalog
