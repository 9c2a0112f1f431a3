#include "games/deep/rules/creatures.hpp"

#include <algorithm>

#include "maze/distances.hpp"
#include "maze/sight.hpp"
#include "maze/sliding.hpp"

namespace clew::deep {
namespace {

using maze::tile_at;

constexpr Fixed arrived = 0.06_fx;
/// An angler that can see the fish this near goes straight for it, and turns this often.
constexpr Fixed pounce_reach = 1.5_fx;
constexpr Ticks pounce_ticks = 6;
constexpr size_t longest_way_round = 20;
constexpr int32_t nearest_ambush = 3;
constexpr int32_t farthest_ambush = 6;
constexpr Fixed ambush_sprung = 2_fx;
constexpr Ticks between_ambushes = longest_wait;
constexpr Ticks longest_idle = 70;

/// One tick of one creature.
struct Mover {
  const Config& config;
  State& state;
  Events& events;
  Creature& self;
  Fixed pace;

  const maze::Walls& walls() const { return config.reef.walls; }
  bool sees_fish(Fixed reach) const {
    return within(self.at, state.fish.at, reach) && can_see(walls(), self.at, state.fish.at);
  }

  void head_for(Point goal, Fixed effort = 1_fx) {
    const Fixed stride = std::max(speed_of(config.tuning, self.kind, pace) * effort / ticks_per_second, Fixed{1});
    const Ticks ticks = length(goal - self.at).raw / stride.raw + 1;
    self.begin(Action::swimming, std::min(ticks, longest_wait), (goal - self.at) / ticks);
  }

  maze::Path way_between(Point from, Point to) const { return shortest_path(walls(), tile_at(from), tile_at(to)); }

  /// Heads for the next block of the way to `goal`, keeping `lane` off its middle.
  void follow(const maze::Path& way, Point goal, Point lane = {}) {
    head_for(way.size() < 2 ? goal : centre_of(way[1]) + lane, zeal_of(config.tuning, self));
  }

  /// The shortest way, unless another angler is nearer and there is a way round to the fish's other side.
  maze::Path way_to_fish() const {
    maze::Path direct = way_between(self.at, state.fish.at);
    const auto mate = std::ranges::find_if(
        state.creatures, [&](const Creature& it) { return it.kind == Kind::angler && it.id != self.id; });
    if (mate == state.creatures.end()) return direct;
    const maze::Path theirs = way_between(mate->at, state.fish.at);
    if (theirs.size() < 2 || std::pair(theirs.size(), mate->id) > std::pair(direct.size(), self.id)) return direct;
    const Tile covered = theirs[theirs.size() - 2];
    maze::Flood flood;
    flood.spread(
        walls().area(), tile_at(self.at), [&](Tile /*from*/, Tile to) { return to != covered && is_open(walls(), to); },
        [&](Tile tile) { return tile == theirs.back(); });
    maze::Path round = flood.path_to(theirs.back());
    return round.empty() || round.size() > direct.size() + longest_way_round ? direct : round;
  }

  void hunt() {
    if (self.mind && !is_hunting(self)) return follow(way_between(self.at, self.mind->goal), self.mind->goal);
    if (sees_fish(pounce_reach) && manhattan(tile_at(self.at), tile_at(state.fish.at)) <= 1) {
      const Fixed stride = speed_of(config.tuning, self.kind, pace) / ticks_per_second;
      self.begin(Action::swimming, pounce_ticks, with_length(state.fish.at - self.at, stride));
      return;
    }
    if (self.mind) return follow(way_between(self.at, state.fish.at), state.fish.at);
    const maze::Path way = way_to_fish();
    const auto steps = static_cast<int32_t>(way.size()) - 1;
    follow(way, state.fish.at);
    const AnglerTuning& tuning = config.tuning.angler;
    if (self.rest == 0 && steps >= nearest_ambush && steps <= farthest_ambush &&
        !can_see(walls(), self.at, state.fish.at) && state.random.chance(1, tuning.ambush_one_in)) {
      self.begin(Action::lurking, tuning.ambush_ticks);
    }
  }

  void return_to_den() {
    if (within(self.at, self.post, arrived)) {
      self.begin(Action::lurking, longest_wait);
    } else {
      follow(way_between(self.at, self.post), self.post);
    }
  }

  void patrol() {
    if (within(self.at, self.post, arrived)) std::swap(self.post, self.other_post);
    follow(way_between(self.at, self.post), self.post, self.post - centre_of(tile_at(self.post)));
  }

  /// To anywhere in a block beside this one, at any effort, with rests between.
  void wander() {
    Random& random = state.random;
    const Tile next = step(tile_at(self.at), random.pick(maze::directions));
    if (!is_open(walls(), next)) {
      self.begin(Action::swimming, random.between(1, longest_idle) / 2 + 1);
      return;
    }
    const Fixed room = 0.42_fx - radius_of(self.kind);
    const Fixed x = random.between(-room, room);
    const Point goal = centre_of(next) + Point{x, random.between(-room, room)};
    head_for(goal, random.between(0.6_fx, 1.3_fx));
  }

  void choose_way() {
    if (is_hunter(self.kind)) return hunt();
    switch (self.kind) {
      case Kind::eel: return return_to_den();
      case Kind::jellyfish_green: return patrol();
      default: return wander();
    }
  }

  bool is_ready_to_dash() const {
    if (self.rest > 0 || (self.action != Action::swimming && self.action != Action::lurking)) return false;
    if (self.kind == Kind::eel) return self.action == Action::lurking;
    if (self.mind && !is_hunting(self)) return false;
    return self.kind != Kind::angler || state.collected >= config.tuning.angler.lunge_eggs;
  }

  /// The aim is taken as the warning starts, so a fish that heeds the warning is missed.
  void wind_up(const DashTuning& dash) {
    const Fixed speed = dash.speed * (1_fx + (pace - 1_fx) / 4);
    self.begin(Action::winding_up, dash.wind_up_ticks, with_length(state.fish.at - self.at, speed / ticks_per_second));
    events.emplace_back(WindUp{self.id, self.kind});
  }

  void finish_action(const DashTuning* dash) {
    if (dash != nullptr && self.action == Action::winding_up) {
      self.begin(Action::dashing, dash->ticks, self.velocity);
      events.emplace_back(Dash{self.id, self.kind});
      return;
    }
    if (dash != nullptr && self.action == Action::dashing) self.rest = dash->rest_ticks;
    if (self.kind == Kind::angler && self.action == Action::lurking) self.rest = between_ambushes;
    choose_way();
  }

  void move() {
    const DashTuning* dash = dash_of(config.tuning, self.kind);
    count_down(self.rest);
    if (dash != nullptr && is_ready_to_dash() && sees_fish(dash->notice)) {
      wind_up(*dash);
    } else if (self.timer == 0 ||
               (self.kind == Kind::angler && self.action == Action::lurking && sees_fish(ambush_sprung))) {
      finish_action(dash);
    }
    --self.timer;
    if (self.action == Action::winding_up || self.velocity == Point{}) return;
    self.at = slide(walls(), self.at, self.velocity, radius_of(self.kind));
    if (self.action == Action::stunned) self.velocity = self.velocity * thrown_drag;
  }
};

}  // namespace

Fixed speed_of(const Tuning& tuning, Kind kind, Fixed pace) {
  switch (kind) {
    case Kind::angler: return tuning.angler.speed * pace;
    case Kind::eel: return tuning.eel.speed * pace;
    case Kind::jellyfish_blue: return tuning.jellyfish.blue_speed * pace;
    case Kind::jellyfish_green: return tuning.jellyfish.green_speed * pace;
    case Kind::octopus: return tuning.octopus.speed * pace;
    case Kind::barracuda: return tuning.homecoming->barracuda.speed * pace;
    case Kind::shark: return tuning.homecoming->shark.speed * pace;
    default: return tuning.turtle.speed;
  }
}

Fixed zeal_of(const Tuning& tuning, const Creature& creature) {
  if (!creature.mind || is_hunting(creature)) return 1_fx;
  const SensesTuning& senses = tuning.homecoming->senses;
  return creature.mind->awareness == Awareness::searching ? senses.searching_pace : senses.unaware_pace;
}

const DashTuning* dash_of(const Tuning& tuning, Kind kind) {
  switch (kind) {
    case Kind::angler: return &tuning.angler.dash;
    case Kind::eel: return &tuning.eel.dash;
    case Kind::octopus: return &tuning.octopus.dash;
    case Kind::barracuda: return &tuning.homecoming->barracuda.dash;
    case Kind::shark: return &tuning.homecoming->shark.dash;
    default: return nullptr;
  }
}

void move_creatures(const Config& config, State& state, Events& events) {
  const Fixed pace = difficulty_at(config.tuning, state.collected).enemy_speed;
  for (Creature& creature : state.creatures) {
    const bool is_steered = state.hunt && creature.kind == Kind::angler;
    if (!is_rooted(creature.kind) && !is_steered) Mover{config, state, events, creature, pace}.move();
  }
}

}  // namespace clew::deep
