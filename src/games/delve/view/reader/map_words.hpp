// The map for a screen reader: where the hero is, the ways on, and the way to each place that the map shows.
#pragma once

#include "games/delve/view/site_prompt.hpp"
#include "ui/transcript.hpp"

namespace clew::delve {

/// It tells nothing that the picture does not show.
void transcribe_map(const Context& context, const MapView& map, const SitePrompt& prompt, ui::Transcript& transcript);

}  // namespace clew::delve
