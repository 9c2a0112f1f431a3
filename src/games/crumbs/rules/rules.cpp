#include "games/crumbs/rules/rules.hpp"

#include "maze/generators.hpp"
#include "sim/game_of.hpp"

namespace clew::crumbs {
namespace {

Value entities(const Rules::State& state) {
  Value list = Value::list();
  for (const Tile crumb : state.crumbs) list.push(sim::entity("crumb", centre_of(crumb)));
  return list;
}

void pick_treat(const Rules::Config& config, Rules::State& state, const sim::Input& input,
                std::vector<Rules::Event>& events) {
  Feast& feast = *state.feast;
  if (!feast.offer.is_open()) {
    Random random = Random::stream(config.seed, "treats");
    events.emplace_back(feast.offer.open(names_of<Treat>, {1, 1, 1}, random));
  } else if (const std::optional<int32_t> option = feast.offer.take(input)) {
    feast.treat = static_cast<Treat>(*option);
    feast.met.add(name_of(*feast.treat));
    if (feast.treat == Treat::clock) state.time_left += seconds(config.tuning.feast->clock_seconds);
    events.emplace_back(sim::Picked{std::string(name_of(*feast.treat))});
  }
}

std::vector<Tile> placed_crumbs(const sim::Trial& trial) {
  std::vector<Tile> crumbs;
  for (const sim::Piece& piece : trial.pieces) {
    if (piece.kind != "crumb") throw piece.fault("is no piece of this game");
    crumbs.push_back({piece.x, piece.y});
  }
  require(!crumbs.empty(), "the maze has no crumb");
  return crumbs;
}

bool has(const Rules::State& state, Treat treat) { return state.feast && state.feast->treat == treat; }

}  // namespace

Rules::Config Rules::configure(const sim::Setup& setup) {
  const auto tuning = decoded_in_full<Tuning>(setup.tuning);
  require(tuning.feast.has_value() == (setup.mode == "feast"), "the table feast is for the mode of that name");
  Random random = Random::stream(setup.seed, "level", 1);
  const maze::Layout maze = setup.maze.empty()
                                ? maze::generate({maze::Algorithm::prim, tuning.side, tuning.side}, random)
                                : maze::from_rows(setup.maze);
  require(maze.start.has_value(), "the maze has no start");
  std::vector<Tile> crumbs = setup.maze.empty() ? dead_ends(maze.walls) : placed_crumbs(*setup.trial);
  std::erase(crumbs, *maze.start);
  return {tuning, maze, crumbs, setup.seed};
}

Rules::State Rules::start(const Config& config) {
  State state{.mouse = *config.maze.start, .time_left = seconds(config.tuning.seconds), .crumbs = config.crumbs};
  if (config.tuning.feast) state.feast.emplace();
  return state;
}

void Rules::step(const Config& config, State& state, const sim::Input& input, std::vector<Event>& events) {
  if (state.feast && !state.feast->treat) return pick_treat(config, state, input, events);
  count_down(state.time_left);
  count_down(state.resting);
  for (const maze::Direction way : maze::directions) {
    const Tile next = maze::step(state.mouse, way);
    if (state.resting > 0 || !input.buttons.has(buttons[index_of(way)]) || !is_open(config.maze.walls, next)) continue;
    state.mouse = next;
    state.resting = config.tuning.ticks_per_step / (has(state, Treat::shoes) ? 2 : 1);
  }
  if (std::erase(state.crumbs, state.mouse) == 0) return;
  ++state.eaten;
  events.emplace_back(CrumbEaten{state.mouse.x, state.mouse.y});
}

std::optional<sim::Outcome> Rules::outcome(const State& state) {
  if (state.crumbs.empty()) return sim::Outcome::won;
  if (state.time_left <= 0) return sim::Outcome::lost;
  return std::nullopt;
}

void Rules::validate(const Config& config, const State& state) {
  const auto on_floor = [&](Tile tile) { return is_open(config.maze.walls, tile); };
  require(on_floor(state.mouse) && std::ranges::all_of(state.crumbs, on_floor), "something is inside a wall");
  require(state.eaten >= 0 && state.eaten <= std::ssize(config.maze.walls.cells), "too many crumbs were eaten");
  require(state.feast.has_value() == config.tuning.feast.has_value(), "it is of another mode");
  if (state.feast) state.feast->offer.validate(names_of<Treat>);
}

std::vector<std::string_view> Rules::offered(const Config& /*config*/, const State& state) {
  return state.feast ? state.feast->offer.ids_in(names_of<Treat>) : std::vector<std::string_view>();
}

sim::Tally Rules::tally(const Config& /*config*/, const State& state) {
  sim::Tally tally{.score = state.eaten * (has(state, Treat::cheese) ? 2 : 1), .tie_breaks = {state.time_left}};
  if (state.feast) state.feast->met.report(tally.details, state.crumbs.empty());
  return tally;
}

Value Rules::report(const Config& /*config*/, const State& state) {
  return Value::map({{"level", 1}, {"player", encode(state.mouse)}, {"entities", entities(state)}});
}

sim::Level Rules::level(const Config& config, int32_t /*number*/) {
  return {to_rows(config.maze.walls), entities(start(config))};
}

const sim::Rulebook& rulebook() {
  static const sim::Rulebook book{.id = "crumbs",
                                  .revisions = {{.modes = {"standard", "feast"}}},
                                  .largest_trial = 41,
                                  .create = sim::GameOf<Rules>::create};
  return book;
}

}  // namespace clew::crumbs
