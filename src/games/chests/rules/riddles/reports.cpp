// What programs read of Riddles.
#include "core/codec.hpp"
#include "games/chests/rules/riddles/hazards.hpp"
#include "games/chests/rules/riddles/looting.hpp"
#include "games/chests/rules/riddles/riddles.hpp"
#include "games/chests/rules/riddles/torch.hpp"

namespace clew::chests {
namespace {

Value hazards_of(const Config& config, int32_t level) {
  Value hazards = Value::list();
  for (const Hazard hazard : every<Hazard>) {
    if (has_hazard(config, level, hazard)) hazards.push(name_of(hazard));
  }
  return hazards;
}

}  // namespace

void add_riddles_result(const State& state, Value& details) {
  const Riddles& riddles = *state.riddles;
  riddles.met.report(details, riddles.fate == Fate::goal);
  if (riddles.fate == Fate::dark) details.set("cause", "dark");
}

void add_riddles_state(const Config& config, const State& state, Value& report) {
  const Riddles& riddles = *state.riddles;
  Value clues = Value::list();
  for (const Clue& clue : clues_on_show(config, riddles)) clues.push(encode(clue));
  Value marks = Value::list();
  for (const ChalkMark& mark : riddles.search.marks) marks.push(encode(mark.at));
  report.set("clues", clues)
      .set("oil", seconds_of_oil(riddles))
      .set("treasure", riddles.search.hoard + riddles.search.coins)
      .set("doublings", riddles.search.doublings)
      .set("purse", riddles.purse)
      .set("chalk", riddles.chalk)
      .set("marks", marks)
      .set("tools", encode(riddles.tools))
      .set("hazards", hazards_of(config, state.level))
      .set("standing", encode(riddles.search.standing))
      .set("choices", riddles.offer.report(names_of<Ware>));
  if (const std::optional<Warden> warden = warden_of(config, state)) report.set("warden", encode(warden->at));
}

void add_riddles_level(const Config& config, int32_t level, const Ids& ids, Value& details) {
  const Puzzle puzzle = make_puzzle(config, level, ids);
  details.set("contents", encode(puzzle.chests))
      .set("hazards", hazards_of(config, level))
      .set("shifting_walls", encode(puzzle.walls))
      .set("round", encode(puzzle.round));
}

}  // namespace clew::chests
