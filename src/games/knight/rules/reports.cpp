// The result, the state and a level, as programs read them.
#include "games/knight/rules/descent/reports.hpp"
#include "core/codec.hpp"
#include "games/knight/rules/descent/floors.hpp"
#include "games/knight/rules/floor_generator.hpp"
#include "games/knight/rules/knight.hpp"
#include "games/knight/rules/rules.hpp"
#include "games/knight/rules/scoring.hpp"

namespace clew::knight {
namespace {

Value heading(Direction direction) { return encode(heading_of(direction)); }

Value entities(const Floor& floor) {
  Value list =
      Value::list({sim::entity("start", centre_of(floor.start())), sim::entity("stairs", centre_of(floor.stairs())),
                   sim::entity("door", centre_of(floor.door)).set("open", floor.door_open)});
  if (!floor.has_key) list.push(sim::entity("key", centre_of(floor.key)));
  for (const Tile potion : floor.potions) list.push(sim::entity("potion", centre_of(potion)));
  for (const Enemy& enemy : floor.enemies) {
    list.push(sim::entity(name_of(enemy.kind), enemy.body.position())
                  .set("id", enemy.id)
                  .set("hp", enemy.hp())
                  .set("action", name_of(enemy.action)));
  }
  for (const Ball& ball : floor.balls)
    list.push(sim::entity("ball", ball.position).set("heading", heading(ball.direction)));
  for (const Tile tile : floor.walls.area()) {
    if (floor.ground_at(tile) != Ground::plain) list.push(sim::entity(name_of(floor.ground_at(tile)), centre_of(tile)));
  }
  return list;
}

}  // namespace

sim::Tally Rules::tally(const Config& /*config*/, const State& state) {
  const int32_t seconds_left = state.ticks_left / ticks_per_second;
  const int32_t hp = state.knight.hp;
  sim::Tally tally{
      state.subtotal,
      Value::map(
          {{"subtotal", state.subtotal}, {"hp", hp}, {"seconds_left", seconds_left}, {"levels", state.floors_won}})};
  if (state.descent) return descent::with_record(state, tally);
  if (outcome(state) == sim::Outcome::won) tally.score = winning_score(state.subtotal, hp, seconds_left);
  if (outcome(state) == sim::Outcome::lost) tally.details.set("cause", hp == 0 ? "health" : "time");
  return tally;
}

Value Rules::report(const Config& /*config*/, const State& state) {
  const Knight& knight = state.knight;
  const std::optional<Tile> target = compass(state);
  Value report = Value::map({{"level", state.level},
                             {"hp", knight.hp},
                             {"ticks_left", state.ticks_left},
                             {"has_key", state.floor.has_key},
                             {"shield", knight.shield},
                             {"compass", target ? Value::list({target->x, target->y}) : Value()},
                             {"subtotal", state.subtotal},
                             {"busy", knight.busy.running()},
                             {"player", encode(knight.body.position()).set("heading", heading(knight.body.facing))},
                             {"entities", entities(state.floor)}});
  if (state.descent) descent::add_to_report(state, report);
  return report;
}

sim::Level Rules::level(const Config& config, int32_t number) {
  const Floor floor = config.tuning.descent ? descent::make_floor(config, number) : generate_floor(config, number);
  return {to_rows(floor.walls), entities(floor), Value::map({{"rooms", encode(floor.rooms)}})};
}

}  // namespace clew::knight
