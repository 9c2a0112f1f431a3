// The result, the state and a day's maze, as programs read them.
#include "games/guard/rules/sisters/reports.hpp"
#include "core/codec.hpp"
#include "games/guard/rules/admirers.hpp"
#include "games/guard/rules/days.hpp"
#include "games/guard/rules/masonry.hpp"
#include "games/guard/rules/minotaur.hpp"
#include "games/guard/rules/needs.hpp"
#include "games/guard/rules/refusal.hpp"
#include "games/guard/rules/rehearsals.hpp"
#include "games/guard/rules/rules.hpp"
#include "games/guard/rules/scoring.hpp"
#include "games/guard/rules/siege/siege.hpp"

namespace clew::guard {
namespace {

Value at(std::string_view kind, Tile tile) { return sim::entity(kind, centre_of(tile)); }
Value pair_of(Tile tile) { return Value::list({tile.x, tile.y}); }

void add_fixtures(Value& list, const Labyrinth& maze, const Day& day) {
  list.push(at("start", maze.start())).push(at("ariadne", maze.centre()));
  for (int32_t gate = 0; gate < gate_count; ++gate) list.push(at("gate", maze.gates[gate]).set("gate", gate));
  for (int32_t spot = 0; spot < spot_count; ++spot) list.push(at("kneel_spot", maze.spot(spot)).set("spot", spot));
  for (const Tile tile : maze.cracks) list.push(at(is_open(day.walls, tile) ? "broken_wall" : "cracked_wall", tile));
  for (const Tile tile : maze.springs) list.push(at("spring", tile));
  for (const Landmark& mark : maze.landmarks) list.push(at("landmark", mark.tile).set("emblem", name_of(mark.emblem)));
  for (const Passage& passage : maze.passages) {
    list.push(at("secret_passage", passage.mouths[0]).set("to", pair_of(passage.mouths[1])));
    list.push(at("secret_passage", passage.mouths[1]).set("to", pair_of(passage.mouths[0])));
  }
}

Value entities(const Labyrinth& maze, const Day& day) {
  Value list = Value::list();
  add_fixtures(list, maze, day);
  for (const Tile tile : day.crops[index_of(Fruit::grapes)].lying) list.push(at("grape", tile));
  for (const Tile tile : day.crops[index_of(Fruit::figs)].lying) list.push(at("fig", tile));
  for (const Trap& trap : day.traps) list.push(at(trap.by == Side::player ? "pit" : "snare", trap.tile));
  for (const Admirer& admirer : day.admirers) {
    Value entity = sim::entity("admirer", admirer.position())
                       .set("id", admirer.id)
                       .set("type", name_of(admirer.kind))
                       .set("doing", name_of(admirer.doing))
                       .set("hidden", is_hidden(maze, admirer));
    if (admirer.lure) entity.set("following", admirer.lure->following).set("belief_ticks", admirer.lure->belief);
    list.push(std::move(entity));
  }
  return list;
}

Value routes(const Labyrinth& maze) {
  Value list = Value::list();
  for (int32_t gate = 0; gate < gate_count; ++gate) {
    for (const Path& route : maze.routes[gate]) {
      Value path = Value::list();
      for (const Tile tile : route) path.push(pair_of(tile));
      list.push(Value::map({{"gate", gate}, {"path", path}}));
    }
  }
  return list;
}

}  // namespace

sim::Tally Rules::tally(const Config& config, const State& state) {
  const int32_t days_won = state.level - config.tuning.day.first + (state.day.ledger.won ? 1 : 0);
  sim::Tally tally{score_of(state), Value::map({{"levels", days_won}, {"retries", state.retries}}), {-state.retries}};
  if (state.lost) tally.details.set("cause", name_of(*state.lost));
  Value met = Value::list();
  for (const int32_t verse : state.verses.value) met.push(verse_id(verse));
  if (config.mode == Mode::story) tally.details.set("met", met);
  tally.details.set("reached", state.level + (state.day.ledger.won ? 1 : 0));
  if (state.siege) siege::add_to_result(state, tally.details);
  if (state.sisters) sisters::add_to_result(state.sisters->deeds, tally.details);
  return tally;
}

Value Rules::report(const Config& config, const State& state) {
  const Day& day = state.day;
  const Minotaur& him = day.minotaur;
  const auto portions = [&](Need need) { return portions_left(config.tuning.needs, day, need); };
  Value report = Value::map(
      {{"level", state.level},
       {"player",
        encode(him.position).set("heading", encode(heading_of(him.facing))).set("stance", name_of(him.stance))},
       {"grapes", portions(Need::her_food)},
       {"food_ticks", day.needs[index_of(Need::her_food)]},
       {"refusal_ticks", refusal_ticks(day)},
       {"kneeling", count_kneeling(day)},
       {"ticks_left", until_dusk(config, state)},
       {"breaths", him.breath / config.tuning.minotaur.breath_ticks},
       {"roar_radius", encode(roar_radius(config, day, state.besieged()))},
       {"score", score_of(state)}});
  if (config.mode == Mode::hardship) {
    for (const Need need : {Need::her_water, Need::his_food, Need::his_water})
      report.set(name_of(need), portions(need));
  }
  if (state.siege) siege::add_to_report(config, *state.siege, report);
  if (state.sisters) sisters::add_to_report(state, report);
  return report.set("entities", entities(maze_of(config, state), day));
}

sim::Level Rules::level(const Config& config, int32_t number) {
  if (!is_siege(config.mode) && !config.trial && number > std::ssize(config.labyrinths)) {
    Config longer = config;
    longer.labyrinths = build_labyrinths(config.seed, number);
    return level(longer, number);
  }
  const State state = first_dawn(config, is_siege(config.mode) ? std::min(number, siege_days) : number);
  const Labyrinth& maze = config.maze_of(number);
  Value all = entities(maze, state.day);
  if (state.sisters) all.push(sim::entity("phaedra", state.sisters->phaedra.position));
  return {to_rows(maze.walls), std::move(all), Value::map({{"routes", routes(maze)}})};
}

}  // namespace clew::guard
