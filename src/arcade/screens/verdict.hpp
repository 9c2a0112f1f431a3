// How a run ended, and for two players a table of who did what.
#pragma once

#include "arcade/shell/arcade.hpp"

namespace clew::arcade {

struct Verdict {
  std::string picture;
  std::string headline;
  /// Rich text.
  std::string reason;
  Colour tint;
};

Verdict verdict_of(const Arcade& arcade, const GameEntry& entry, const stage::Ending& ending, sim::Outcome outcome);
/// `age` is in seconds.
void add_verdict(Arcade& arcade, Rect& column, const Verdict& verdict, float age);

constexpr float deeds_width = 560;
/// A column for each seat. The rows come in one after another, and the scores last.
void add_deeds(Arcade& arcade, Rect& column, const stage::Ending& ending, const sim::BySeat<std::string>& names,
               const sim::Tally& tally, float age);

}  // namespace clew::arcade
