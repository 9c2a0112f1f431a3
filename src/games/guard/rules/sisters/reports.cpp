#include "games/guard/rules/sisters/reports.hpp"

#include "core/codec.hpp"
#include "games/guard/rules/sisters/lures.hpp"
#include "games/guard/rules/sisters/phaedra.hpp"

namespace clew::guard::sisters {

void add_to_result(const Deeds& deeds, Value& details) {
  details.set("scores", encode(deeds.points)).set("led", deeds.scared[phaedra_seat]);
  details.set("served", deeds.served).set("longest_train", deeds.longest_train);
}

void add_to_report(const State& state, Value& report) {
  const Phaedra& her = state.sisters->phaedra;
  Value phaedra = encode(her.position);
  phaedra.set("heading", encode(heading_of(her.facing))).set("gait", name_of(her.gait)).set("veiled", her.veiled);
  phaedra.set("carried", her.carried).set("call_wait", her.call_wait).set("skip_wait", her.skip_wait);
  report.set("phaedra", phaedra).set("train", count_train(state.day));
  report.set("scores", encode(state.sisters->deeds.points));
}

void validate_sisters(const Config& config, const State& state) {
  constexpr int32_t most_counted = 500'000'000;
  constexpr Ticks longest_timer = 1200;
  const auto is_within = [](int32_t value, int32_t most) { return value >= 0 && value <= most; };
  const SistersTuning& tuning = *config.tuning.sisters;
  const auto& [her, deeds] = *state.sisters;
  require(lets_her_by(maze_of(config, state), state.day.walls, maze::tile_at(her.position)) &&
              within(her.facing, {}, 1.01_fx),
          "Phaedra is in a wall");
  for (const Ticks timer : {her.busy, her.call_wait, her.skip_wait, her.call_kept, her.skip_kept})
    require(is_within(timer, longest_timer), "one of Phaedra's timers is out of range");
  require(is_within(her.call, call_ticks), "the call is out of range");
  require(is_within(her.carried, tuning.basket), "the basket holds too much");
  for (const int32_t count : {deeds.scared[0], deeds.scared[1], deeds.points[0], deeds.points[1], deeds.served,
                              deeds.longest_train, deeds.roars, deeds.calls})
    require(is_within(count, most_counted), "a deed is out of range");
  for (const Admirer& admirer : state.day.admirers) {
    require(!admirer.lure || is_within(admirer.lure->belief, tuning.belief_ticks), "a belief is out of range");
    const bool is_busy =
        admirer.spot || admirer.is_scared() || admirer.doing == Doing::kneeling || admirer.doing == Doing::waiting;
    require(!admirer.follows_phaedra() || !is_busy, "an admirer follows Phaedra, and does something else");
  }
}

}  // namespace clew::guard::sisters
