// The result, the state and the level, as programs read them.
#include "core/codec.hpp"
#include "games/chests/rules/landmarks.hpp"
#include "games/chests/rules/level_generator.hpp"
#include "games/chests/rules/opening.hpp"
#include "games/chests/rules/riddles/riddles.hpp"
#include "games/chests/rules/rules.hpp"
#include "games/chests/rules/turns/turns.hpp"

namespace clew::chests {
namespace {

Value id_rows(const Ids& ids) {
  Value rows = Value::list();
  for (int32_t y = 0; y < ids.height; ++y) {
    Value row = Value::list();
    for (int32_t x = 0; x < ids.width; ++x) row.push(index_of(ids[{x, y}]));
    rows.push(std::move(row));
  }
  return rows;
}

Value entities(const Ids& ids) {
  Value list = Value::list();
  for (const Tile tile : ids.area()) {
    const Id id = ids[tile];
    if (is_chest(id)) list.push(sim::entity("chest", centre_of(tile)).set("key", id == Id::key));
    if (id == Id::start || id == Id::exit) list.push(sim::entity(name_of(id), centre_of(tile)));
  }
  return list;
}

}  // namespace

sim::Tally Rules::tally(const Config& config, const State& state) {
  if (state.turns) return tally_of_turns(*state.turns);
  const int32_t levels = levels_won(config, state);
  sim::Tally tally{state.score, Value::map({{"levels", levels}}), {levels}};
  if (state.fatal) tally.details.set("cause", "reopened");
  if (state.riddles) add_riddles_result(state, tally.details);
  return tally;
}

Value Rules::report(const Config& config, const State& state) {
  const Player& player = state.player;
  Value report = Value::map(
      {{"level", state.level},
       {"has_key", has_key(state)},
       {"score", state.score},
       {"level_ticks", state.clock},
       {"in_reach", chest_in_reach(config, state).has_value()},
       {"ids", id_rows(state.ids)},
       {"player", encode(player.at).set("heading", encode(player.heading)).set("pitch", encode(player.pitch))},
       {"entities", entities(state.ids)}});
  if (state.riddles) add_riddles_state(config, state, report);
  if (state.turns) add_turns_state(config, state, report);
  return report;
}

sim::Level Rules::level(const Config& config, int32_t number) {
  const Ids ids = make_level(config, number);
  const maze::Walls walls = walls_of(ids);
  Value landmarks = Value::list();
  for (const Landmark& it : place_landmarks(config, number, walls))
    landmarks.push(sim::entity(name_of(it.feature), centre_of(it.at)).set("hue", name_of(it.hue)));
  Value details = Value::map({{"ids", id_rows(ids)}, {"par", par_of(config, number)}, {"landmarks", landmarks}});
  if (config.tuning.riddles) add_riddles_level(config, number, ids, details);
  return {to_rows(walls), entities(ids), details};
}

}  // namespace clew::chests
