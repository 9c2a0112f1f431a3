#include "games/chests/rules/riddles/looting.hpp"

#include "games/chests/rules/opening.hpp"
#include "games/chests/rules/riddles/torch.hpp"

namespace clew::chests {
namespace {

/// Whether there was a clue to go by, and the truth of each allowed this chest.
bool was_well_reasoned(const State& state, Tile chest) {
  const std::vector<Clue>& clues = state.riddles->search.clues;
  const maze::Walls walls = walls_of(state.ids);
  return !clues.empty() && std::ranges::all_of(clues, [&](const Clue& clue) {
    return Reading(walls, clue).fits(chest) != is_lie(state.ids, clue);
  });
}

void search_chest(const Config& config, State& state, const Contents& contents, Events& events) {
  const RiddlesTuning& tuning = *config.tuning.riddles;
  Riddles& riddles = *state.riddles;
  int32_t oil = contents.loot == Loot::oil ? tuning.torch.chest_seconds.value : 0;
  if (riddles.has(Ware::ladle) && was_well_reasoned(state, contents.clue.from)) oil += tuning.torch.ladle_seconds;
  ++riddles.search.wrong;
  read_clue(riddles, contents.clue, events);
  if (oil > 0) {
    add_oil(config, riddles, oil);
    events.emplace_back(OilFound{oil});
  }
  if (contents.loot == Loot::gold) {
    riddles.search.coins += tuning.treasure.chest_gold;
    events.emplace_back(GoldFound{tuning.treasure.chest_gold});
  }
}

void double_hoard(const TreasureTuning& tuning, State& state, Events& events) {
  Search& search = state.riddles->search;
  if (search.doublings == tuning.most_doublings) return;
  search.hoard *= 2;
  events.emplace_back(HoardDoubled{search.hoard, ++search.doublings});
  if (search.doublings < tuning.most_doublings) return;
  const Prize prize = prize_of(state.level);
  search.coins += tuning.prize_gold;
  state.riddles->met.add(name_of(prize));
  events.emplace_back(PrizeFound{prize});
}

void fend_off_bite(const Config& config, State& state, Events& events) {
  if (std::erase(state.riddles->tools, Ware::gauntlet) == 0) return;
  state.lids.push_back({*state.fatal, Id::opened, config.tuning.player.lid_ticks});
  state.fatal.reset();
  events.emplace_back(ToolSpent{Ware::gauntlet});
}

}  // namespace

const Contents* contents_of(const Puzzle& puzzle, Tile chest) {
  const auto found = std::ranges::find(puzzle.chests, chest, [](const Contents& it) { return it.clue.from; });
  return found != puzzle.chests.end() ? &*found : nullptr;
}

std::span<const Clue> clues_on_show(const Config& config, const Riddles& riddles) {
  const std::span<const Clue> clues = riddles.search.clues;
  return clues.last(std::min(clues.size(), static_cast<size_t>(config.tuning.riddles->clues_shown.value)));
}

void read_clue(Riddles& riddles, const Clue& clue, Events& events) {
  riddles.search.clues.push_back(clue);
  riddles.met.add(name_of(clue.kind));
  events.emplace_back(ClueRead{clue});
}

void loot_chest(const Config& config, State& state, Tile chest, Events& events) {
  const TreasureTuning& treasure = config.tuning.riddles->treasure;
  const bool had_key = has_key(state);
  open_chest(config, state, chest, events);
  if (state.fatal)
    fend_off_bite(config, state, events);
  else if (had_key)
    double_hoard(treasure, state, events);
  else if (const Contents* contents = contents_of(state.riddles->puzzle, chest))
    search_chest(config, state, *contents, events);
  else
    state.riddles->search.hoard = treasure.key_gold;
}

}  // namespace clew::chests
