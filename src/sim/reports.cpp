#include "sim/reports.hpp"

#include "core/codec.hpp"
#include "core/hash.hpp"

namespace clew::sim {

Value level_line(const Setup& setup, int32_t number, const Level& level) {
  return Value::map({{"game", setup.game},
                     {"seed", encode(setup.seed)},
                     {"level", number},
                     {"width", level.rows.front().size()},
                     {"height", level.rows.size()},
                     {"rows", encode(level.rows)},
                     {"entities", level.entities}})
      .merge(level.details);
}

Value state_line(const Game& game) {
  return Value::map({{"type", "state"}, {"tick", game.tick()}}).merge(game.report());
}

Value event_line(const Setup& setup, Ticks tick, const Event& event) {
  return Value::map({{"type", "event"}, {"seed", encode(setup.seed)}, {"tick", tick}, {"event", event.name}})
      .merge(event.details);
}

Value seat_line(const std::string& name, const Result& result) {
  return Value::map(
      {{"name", name}, {"score", result.tally.score}, {"ticks", result.ticks}, {"hash", hash_text(result.hash)}});
}

Value result_line(const Setup& setup, const Result& result) {
  return Value::map({{"type", "result"},
                     {"game", setup.game},
                     {"seed", encode(setup.seed)},
                     {"outcome", name_of(result.outcome)},
                     {"score", result.tally.score},
                     {"ticks", result.ticks},
                     {"hash", hash_text(result.hash)}})
      .merge(result.tally.details);
}

}  // namespace clew::sim
