// What Siege adds to the result and to the state that programs read, and its checks of a save.
#include "core/codec.hpp"
#include "games/guard/rules/routes.hpp"
#include "games/guard/rules/siege/siege.hpp"
#include "games/guard/rules/siege/works.hpp"

namespace clew::guard::siege {
namespace {

constexpr int32_t most_of_anything = 100'000;

bool is_count(int32_t value, std::ptrdiff_t below = most_of_anything) { return value >= 0 && value < below; }

Value night_choices(const SiegeTuning& tuning, const Siege& siege) {
  if (siege.phase != Phase::plan) return siege.offer.report(names_of<Gift>);
  Value choices = Value::list();
  choices.push(Value::map({{"act", "sleep"}}));
  for (const Tile tile : workable(tuning, siege))
    choices.push(Value::map({{"act", encode(job_at(siege, tile))}, {"x", tile.x}, {"y", tile.y}}));
  return choices;
}

/// It must be what some nights' work could have made of the seed's maze.
void validate_works(const Labyrinth& first, const Siege& siege) {
  Siege built{.maze = first};
  const maze::Walls& walls = siege.maze.walls;
  require(walls.area() == first.walls.area() && walls.is_sound(std::max(walls.width, walls.height)),
          "the maze has the wrong size");
  for (const Tile tile : walls.area()) {
    const std::optional<Job> job = job_at(built, tile);
    if (job == Job::open || job == Job::build) built.maze.walls[tile] = walls[tile];
  }
  require(is_one_maze(first, built.maze.walls), "the way to Ariadne is shut");
  plan_routes(built.maze);
  require(encode(built.maze) == encode(siege.maze), "the maze cannot have been built so");
  for (const Tile pit : siege.pits) require(job_at(built, pit) == Job::dig, "a pit is out of place");
  for (const Tile vine : siege.vines) require(job_at(built, vine) == Job::plant, "a vine is out of place");
}

void validate_marches(const Siege& siege, const Day& day) {
  require(!siege.processions.empty(), "nobody is coming");
  for (const Procession& it : siege.processions) {
    require(is_count(it.gate, gate_count) && is_count(it.size, 100) && is_count(it.entered, it.size + 1),
            "a procession is out of range");
  }
  const auto is_rout = [&](int32_t rout) { return is_count(rout, std::ssize(siege.routs)); };
  require((day.minotaur.roar == 0 && siege.encore_left == 0) || is_rout(siege.roar_rout), "the roar has no rout");
  for (const Rout& rout : siege.routs) require(is_count(rout.size), "a rout is out of range");
  for (const Admirer& admirer : day.admirers) {
    const std::optional<March>& march = admirer.march;
    require(march && is_count(march->procession, std::ssize(siege.processions)) && is_count(march->nerve) &&
                admirer.kind != Kind::explorer && (!admirer.is_scared() || is_rout(march->rout)),
            "an admirer has no place in a procession");
  }
}

}  // namespace

void add_to_result(const State& state, Value& details) {
  const Siege& siege = *state.siege;
  siege.met.report(details, state.finished);
  details.set("best_rout", siege.best_rout);
  details.set("roars", siege.roars).set("scared", siege.scared).set("most_kneeling", siege.most_kneeling);
}

void add_to_report(const Config& config, const Siege& siege, Value& report) {
  report.set("phase", name_of(siege.phase)).set("jobs_left", jobs_left(*config.tuning.siege, siege));
  report.set("gifts", encode(siege.gifts)).set("processions", encode(siege.processions));
  report.set("vines", encode(siege.vines)).set("choices", night_choices(*config.tuning.siege, siege));
}

void validate_siege(const Config& config, const State& state) {
  const Siege& siege = *state.siege;
  validate_works(config.maze_of(1), siege);
  validate_marches(siege, state.day);
  siege.offer.validate(names_of<Gift>);
  require(siege.offer.is_open() == (siege.phase == Phase::gift), "the offer is out of turn");
  require((config.trial ? siege.gifts == config.trial->gifts && !siege.offer.is_open()
                        : std::ssize(siege.gifts) < state.level) &&
              state.unmended.empty(),
          "the nights do not add up");
  for (const int32_t count : {siege.encore_left, siege.geese_rest, siege.roars, siege.scared, siege.best_rout})
    require(is_count(count), "a count is out of range");
}

}  // namespace clew::guard::siege
