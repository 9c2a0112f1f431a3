// Who and what a trial puts in its maze at dawn, and what its kit gives.
#pragma once

#include "games/guard/rules/events.hpp"
#include "sim/trial.hpp"

namespace clew::guard {

/// Throws an Error for a piece or kit that the mode does not have, or that cannot stand where it does.
Staging staging_of(const sim::Trial& trial, Mode mode, const Labyrinth& maze);

void set_stage(Turn& turn, const Staging& staging);
void set_stage(siege::Siege& siege, const Staging& staging);

/// Whoever is drawn on a block.
template <class Who>
std::optional<Who> caller_at(const std::vector<Caller<Who>>& callers, Tile tile) {
  const auto found = std::ranges::find(callers, tile, &Caller<Who>::tile);
  return found != callers.end() ? std::optional(found->who) : std::nullopt;
}

}  // namespace clew::guard
