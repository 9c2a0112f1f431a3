// The night's work. Each block has one job: a wall comes down or goes up, a crossing takes a pit, and a pier a vine.
#pragma once

#include "games/guard/rules/state.hpp"

namespace clew::guard::siege {

CLEW_ENUM(Job, open, build, dig, fill, plant, uproot)
/// Why a job cannot be done.
CLEW_ENUM(Hitch, fixed, tired, shuts_the_way, no_more_pits, no_more_vines)

/// Nothing for the court, the outer wall, a statue or a cracked wall.
std::optional<Job> job_at(const Siege& siege, Tile tile);
std::optional<Hitch> hitch_at(const SiegeTuning& tuning, const Siege& siege, Tile tile);
int32_t jobs_left(const SiegeTuning& tuning, const Siege& siege);

/// Every block that can be worked now. Choice 0 goes to sleep, and choice N works the Nth of these.
std::vector<Tile> workable(const SiegeTuning& tuning, const Siege& siege);
constexpr int32_t sleep_choice = 0;
int32_t choice_for(const SiegeTuning& tuning, const Siege& siege, Tile tile);

/// There must be no hitch. Working a block twice in one night undoes the job, and gives it back.
void work(Siege& siege, Tile tile);

/// Whether every crossing outside the court can be reached from every other, and so each gate has all its routes.
/// In a drawn maze, whether `walls` cut nothing off from Ariadne.
bool is_one_maze(const Labyrinth& maze, const maze::Walls& walls);

constexpr Tile bunch_of(Tile vine) { return vine + Tile{1, 1}; }

}  // namespace clew::guard::siege
