// The data files of a game as an older revision had them.
#pragma once

#include <string>
#include <string_view>

#include "sim/definition.hpp"

namespace clew::catalog {

/// A file that a new revision changes is first copied to games/<id>/revision_<N>/, where N is the revision before.
std::string path_in_revision(const sim::GameDefinition& game, int32_t revision, std::string_view file);

}  // namespace clew::catalog
