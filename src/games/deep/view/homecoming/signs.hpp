// What only Homecoming puts in the water: its hazards, the hatchlings, and the marks that show what hunters know.
#pragma once

#include "games/deep/view/figure.hpp"
#include "games/deep/view/murk.hpp"

namespace clew::deep {

/// The barracuda, the shrimp, the shark or the vent.
void draw_native(const Brush& brush, const Figure& figure);

/// The lights of the scattered eggs and the decoy.
std::vector<stage::Lamp> lamps_of(const Stay& stay, const Mood& mood);

/// Under the creatures: blooms, nets, scattered eggs and the decoy.
void draw_hazards(const Brush& brush, const Reef& reef, const Stay& stay, Rect window, const Mood& mood);

/// Over them: ink, the hatchlings, the ring within which the fish is noticed, and each hunter's mark.
void draw_signs(const Brush& brush, const Murk& murk, const Config& config, const State& state,
                std::span<const Figure> figures, const Mood& mood);

}  // namespace clew::deep
