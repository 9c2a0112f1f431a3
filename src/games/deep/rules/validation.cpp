// Checks a state from a save before it is stepped or drawn.
#include "core/error.hpp"
#include "games/deep/rules/rules.hpp"

namespace clew::deep {
namespace {

constexpr size_t most_creatures = 400;
constexpr size_t most_traces = 2000;
constexpr int32_t most_on_a_turtle = 3;

bool is_wait(Ticks ticks) { return ticks >= 0 && ticks <= longest_wait; }

bool is_in(Point point, Fixed limit) {
  return point.x >= -limit && point.x <= limit && point.y >= -limit && point.y <= limit;
}

bool is_in_water(const Reef& reef, Point at) { return is_in(at, 1000_fx) && is_open(reef.walls, maze::tile_at(at)); }

bool is_sound(const Reef& reef, const Creature& it) {
  return is_in_water(reef, it.at) && is_in_water(reef, it.post) && is_in_water(reef, it.other_post) &&
         is_in(it.velocity, 1_fx) && is_wait(it.timer) && is_wait(it.rest) && it.eggs >= 0 &&
         it.eggs <= (it.kind == Kind::turtle ? most_on_a_turtle : 0);
}

bool suits_mode(const Config& config, const Creature& it) {
  if (!config.tuning.homecoming) return !it.mind && it.kind <= Kind::turtle;
  if (!it.mind) return !is_hunter(it.kind);
  return is_hunter(it.kind) && is_in_water(config.reef, it.mind->goal) && is_wait(it.mind->patience) &&
         is_wait(it.mind->blind);
}

bool is_between(int32_t value, int32_t most) { return value >= 0 && value <= most; }

void validate_homecoming(const Config& config, const State& state) {
  const Homecoming& run = *state.homecoming;
  const Stay& stay = run.stay;
  const int32_t eggs = eggs_left(config.start);
  const auto is_placed = [&](const Passing& it) { return is_in_water(config.reef, it.at) && is_wait(it.left); };
  require(is_between(stay.tide, seconds(longest_tide_seconds)) && is_between(stay.breath, most_darts * longest_wait) &&
              is_wait(stay.glitter) && is_wait(stay.dart) && is_wait(stay.decoy_rest) && is_in(stay.dart_way, 2_fx),
          "the tide or the fish's breath is out of range");
  require(std::ranges::all_of(stay.scattered, is_placed) && std::ranges::all_of(stay.clouds, is_placed) &&
              stay.clouds.size() <= most_creatures && (stay.decoy.left == 0 || is_placed(stay.decoy)),
          "an egg, a cloud or the decoy is out of range");
  require(is_between(state.collected, eggs) && is_between(stay.eggs_home, eggs) &&
              state.collected + stay.eggs_home + eggs_left(state) + std::ssize(stay.scattered) <= eggs &&
              is_between(run.hatched, reef_count * eggs) && is_between(run.longest_string, eggs) &&
              is_between(run.score, reef_count * (eggs + 1) * (eggs + 1)),
          "the eggs do not add up");
  run.offer.validate(names_of<Hatchling>);
  require(run.hatchlings.size() < reef_count && run.met.ids.size() <= every<Entry>.size() && state.due.empty() &&
              !(run.offer.is_open() && is_last_reef(config, run)),
          "the run holds too much");
}

void validate_hunt(const Config& config, const State& state) {
  const Hunt& hunt = *state.hunt;
  const HuntTuning& tuning = *config.tuning.hunt;
  const int32_t eggs = eggs_left(config.start);
  require(is_between(hunt.fish, 1) && is_between(hunt.clock, seconds(longest_half_seconds)),
          "the half is out of range");
  require(std::ranges::count(state.creatures, Kind::angler, &Creature::kind) == 1 && state.due.empty() &&
              state.creatures.size() == config.start.creatures.size(),
          "the creatures are not this reef's");
  require(is_between(hunt.flare_rest, tuning.fish.flare_rest_ticks) &&
              is_between(hunt.still, tuning.angler.settle_ticks) && is_in(hunt.facing, 2_fx) &&
              is_in_water(config.reef, hunt.last_trace),
          "the fish or the angler is out of range");
  const auto is_fresh = [&](const Trace& it) {
    return is_in_water(config.reef, it.at) && is_between(it.age, tuning.wake.ticks) && is_between(it.eggs, eggs);
  };
  require(hunt.wake.size() <= most_traces && std::ranges::all_of(hunt.wake, is_fresh), "the wake is out of range");
  for (const Feats& it : hunt.feats) {
    require(is_between(it.eggs_home, eggs) && is_between(it.longest_string, it.eggs_home) &&
                is_between(it.swallowed, eggs) && is_between(it.bites, 2 * full_health) &&
                is_between(it.ambushes, it.bites),
            "a seat's figures are out of range");
  }
  const int32_t gone = hunt.feats[hunt.fish].eggs_home + hunt.feats[hunt.angler()].swallowed;
  require(is_between(state.collected, eggs) && state.collected + gone + eggs_left(state) <= eggs,
          "the eggs do not add up");
}

}  // namespace

void Rules::validate(const Config& whole, const State& state) {
  require(state.homecoming.has_value() == whole.tuning.homecoming.has_value() &&
              state.hunt.has_value() == whole.tuning.hunt.has_value(),
          "the state is of another mode");
  require(!whole.trial || !state.homecoming || state.homecoming->reef == ReefKind::forest, "a trial has one reef");
  const Config& config = current_reef(whole, state);
  const Fish& fish = state.fish;
  require(is_in_water(config.reef, fish.at) && is_in(fish.velocity, 1_fx) && fish.hp >= 0 && fish.hp <= full_health &&
              is_wait(fish.stun) && is_wait(fish.ink) && is_wait(state.flash),
          "the fish is out of range");
  require(state.ticks >= 0 && state.ticks <= INT32_MAX / 2, "the clock is out of range");
  require(state.creatures.size() + state.due.size() <= most_creatures, "the maze holds too many creatures");
  int32_t id = 0;
  for (const Creature& creature : state.creatures) {
    require(creature.id == id++ && is_sound(config.reef, creature) && suits_mode(config, creature),
            "a creature is out of range");
  }
  for (const Tile egg : state.eggs) require(is_open(config.reef.walls, egg), "an egg is in a wall");
  if (state.hunt) return validate_hunt(config, state);
  if (state.homecoming) return validate_homecoming(config, state);
  require(std::ranges::all_of(state.due, [](Kind kind) { return kind <= Kind::turtle; }), "a creature is out of range");
  require(state.collected >= 0 && state.collected == eggs_left(config.start) - eggs_left(state),
          "the eggs do not add up");
}

}  // namespace clew::deep
