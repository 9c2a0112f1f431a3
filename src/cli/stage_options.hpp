// What the commands that draw or sound a game have in common.
#pragma once

#include <memory>

#include "cli/command.hpp"
#include "render/quality.hpp"
#include "stage/view/autoplay.hpp"

namespace clew::cli {

Option size_option();
Option quality_option();
Option language_option();

Pixels chosen_size(const Arguments& arguments);
render::Quality chosen_quality(const Arguments& arguments, render::Quality otherwise);
/// Its code; empty if none is given.
std::string chosen_language(const Arguments& arguments);

/// `source` is a game, which a bot then plays, or a replay file.
std::unique_ptr<stage::Autoplay> chosen_autoplay(const std::string& source, const Arguments& arguments);

}  // namespace clew::cli
