#include "games/chests/view/ending.hpp"

#include "games/chests/view/hud.hpp"

namespace clew::chests {

stage::Ending ending_of(const content::Phrases& text, const Config& config, const State& state, Ticks played) {
  const std::string how = state.fatal                  ? "chests.ending.eaten"
                          : has_met(state, Fate::dark) ? "chests.ending.dark"
                          : has_met(state, Fate::goal) ? "chests.ending.goal"
                                                       : "chests.ending.quit";
  const auto chests = static_cast<int32_t>(std::ranges::count_if(state.ids.cells, is_chest));
  const std::string opened =
      text("chests.ending.share", {{"opened", count_of(state.ids, Id::opened)}, {"chests", chests}});
  stage::Ending ending{
      .headline = text(how),
      .reason = text(how + (state.fatal && has_key(state) ? "_with_key" : "_reason"), {{"level", state.level}}),
      .lines = {{.label = text("chests.ending.levels"), .value = static_cast<double>(levels_won(config, state))},
                {.label = text("chests.ending.opened", {{"level", state.level}}), .text = opened},
                {.label = text("chests.ending.time"), .text = stopwatch_text(played)}},
      .emblem = state.fatal                  ? "mimic"
                : has_met(state, Fate::dark) ? "torch"
                                             : ""};
  for (const Tile key : tiles_with(state.ids, Id::key)) ending.secret = {{place_of(key), text("chests.legend.key")}};
  return ending;
}

}  // namespace clew::chests
