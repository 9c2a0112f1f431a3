#include "games/knight/view/reckoning.hpp"

#include "games/knight/rules/scoring.hpp"

namespace clew::knight {

stage::Ending ending_of(const content::Phrases& text, const State& state, std::optional<Attacker> last_blow) {
  const int32_t hp = state.knight.hp;
  const int32_t seconds_left = state.ticks_left / ticks_per_second;
  const auto phrase = [&](std::string_view key) {
    return text(std::string("knight.ending.").append(key),
                {{"level", state.level}, {"hp", hp}, {"seconds", seconds_left}});
  };
  const std::optional<sim::Outcome> outcome = Rules::outcome(state);
  stage::Ending ending{phrase("quit"), phrase("quit_reason")};
  if (outcome == sim::Outcome::won) {
    ending = {phrase("won"), phrase("won_reason")};
  } else if (outcome && hp == 0) {
    ending = {phrase("fallen"), phrase(last_blow ? name_of(*last_blow) : "fallen_reason")};
  } else if (outcome) {
    ending = {phrase("late"), phrase("late_reason")};
  }
  ending.lines.push_back({phrase("subtotal"), static_cast<double>(state.subtotal)});
  if (outcome == sim::Outcome::won) {
    ending.lines.push_back({phrase("hearts"), 1 + static_cast<double>(hp) / hearts_per_multiple, "× ", 2, 1});
    ending.lines.push_back({phrase("time"), 1 + static_cast<double>(seconds_left) / seconds_per_multiple, "× ", 2, 1});
  } else {
    ending.lines.push_back({.label = phrase("bonus"), .text = phrase("no_bonus")});
  }
  return ending;
}

}  // namespace clew::knight
