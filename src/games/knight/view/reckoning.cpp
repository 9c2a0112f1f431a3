#include "games/knight/view/reckoning.hpp"

#include <numeric>

#include "games/knight/rules/scoring.hpp"

namespace clew::knight {
namespace {

/// 1 + count / per, as a fraction in its lowest terms, since rounded decimals would not multiply out to the score.
stage::Ending::Line multiplier(std::string label, int32_t count, int32_t per) {
  const int32_t common = std::gcd(count, per);
  const int32_t above = (per + count) / common;
  const int32_t below = per / common;
  return {.label = std::move(label),
          .value = static_cast<double>(above),
          .prefix = "× ",
          .from = static_cast<double>(below),
          .suffix = below == 1 ? "" : "/" + std::to_string(below)};
}

}  // namespace

stage::Ending ending_of(const content::Phrases& text, const State& state, std::optional<Attacker> last_blow) {
  const int32_t hp = state.knight.hp;
  const int32_t seconds_left = state.ticks_left / ticks_per_second;
  const auto phrase = [&](std::string_view key) {
    return text(std::string("knight.ending.").append(key),
                {{"level", state.level}, {"hp", hp}, {"seconds", seconds_left}});
  };
  const std::optional<sim::Outcome> outcome = Rules::outcome(state);
  stage::Ending ending{phrase("quit"), phrase("quit_reason")};
  if (outcome == sim::Outcome::won && !state.descent) {
    ending = {phrase("won"), phrase("won_reason")};
  } else if (outcome && hp == 0) {
    ending = {phrase("fallen"), phrase(last_blow ? name_of(*last_blow) : "fallen_reason")};
  } else if (outcome) {
    ending = {phrase("late"), phrase(state.descent ? "run_down" : "late_reason")};
  }
  if (state.descent) {
    // A run goes on past its goal, so a win has its cause too.
    if (outcome == sim::Outcome::won) ending.headline = phrase("crowned");
    const descent::Run& run = *state.descent;
    for (const auto& [key, count] :
         {std::pair{"floors", state.floors_won}, {"kills", run.kills}, {"chain", run.best_chain}})
      ending.lines.push_back({phrase(key), static_cast<double>(count)});
    return ending;
  }
  ending.lines.push_back({phrase("subtotal"), static_cast<double>(state.subtotal)});
  if (outcome == sim::Outcome::won) {
    ending.lines.push_back(multiplier(phrase("hearts"), hp, hearts_per_multiple));
    ending.lines.push_back(multiplier(phrase("time"), seconds_left, seconds_per_multiple));
  } else {
    ending.lines.push_back({.label = phrase("bonus"), .text = phrase("no_bonus")});
  }
  return ending;
}

}  // namespace clew::knight
