// Checks that a level's clues lead to its key, whichever way they are followed.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace clew::chests {

/// A bit for each chest of a level.
using ChestSet = uint64_t;
constexpr int32_t most_chests_in_a_set = 64;

constexpr ChestSet only(size_t chest) { return ChestSet{1} << chest; }
constexpr ChestSet first_chests(size_t count) { return count >= most_chests_in_a_set ? ~ChestSet{0} : only(count) - 1; }

/// To follow the clues is to start at any chest, and then to open only chests that fit all that has been read.
/// `fits` has, for each chest, those that its clue leaves possible.
///
/// Gives an order of that kind in which `most_openings` wrong chests still leave another wrong one, which comes last.
/// Empty if there is none: the level can then be reasoned out.
std::vector<size_t> find_long_search(std::span<const ChestSet> fits, size_t key, size_t most_openings);

}  // namespace clew::chests
