#include "catalog/revised_assets.hpp"

#include "content/assets.hpp"

namespace clew::catalog {

std::string path_in_revision(const sim::GameDefinition& game, int32_t revision, std::string_view file) {
  for (; revision < game.rules.latest(); ++revision) {
    std::string kept = game.asset_path("revision_" + std::to_string(revision) + "/").append(file);
    if (content::find_asset(kept)) return kept;
  }
  return game.asset_path(file);
}

}  // namespace clew::catalog
