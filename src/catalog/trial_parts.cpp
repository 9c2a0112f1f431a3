#include "catalog/trial_parts.hpp"

#include <algorithm>

#include "catalog/listing.hpp"

namespace clew::catalog {

std::vector<TrialPart> trial_parts(const sim::GameDefinition& game, std::string_view mode, PartKind kind) {
  std::vector<TrialPart> parts = read_listing<TrialPart>(game.asset_path("trial_parts.toml"), name_of(kind));
  std::erase_if(parts,
                [&](const TrialPart& it) { return !it.modes.empty() && std::ranges::count(it.modes, mode) == 0; });
  for (TrialPart& part : parts) {
    if (part.words.empty()) part.words = "trial." + std::string(name_of(kind)) + "." + part.id;
  }
  return parts;
}

}  // namespace clew::catalog
