#include "games/deep/bot/hunt/angler_bot.hpp"

#include "games/deep/bot/steering.hpp"
#include "games/deep/rules/hunt/angler.hpp"
#include "games/deep/rules/hunt/senses.hpp"

namespace clew::deep {
namespace {

using maze::tile_at;

/// What each skill of angler has thought of.
struct Cunning {
  /// Lies still where the fish will pass, and not just wherever it happens to be.
  bool picks_its_place;
  /// Allows for how the fish is swimming before it lunges.
  bool times_its_lunge;
  /// Counts the eggs that it feels taken, and gets between a laden fish and its home.
  bool cuts_off;
};

constexpr Cunning cunning_of(bots::Skill skill) {
  return {skill >= bots::Skill::regular, skill >= bots::Skill::regular, skill >= bots::Skill::expert};
}

constexpr Ticks plan_every = 6;
constexpr Ticks stray_ticks = 9;
constexpr Ticks scent_kept = seconds(6);
constexpr Ticks ambush_patience = seconds(4);
constexpr Ticks between_chances = seconds(3);
/// In steps: a fish that is nearer has seen it coming, and one that is farther may never come.
constexpr int32_t nearest_to_fool = 5;
constexpr int32_t farthest_to_fool = 14;
constexpr int32_t farthest_hiding_place = 3;
constexpr int32_t blocks_between_junctions = 2;
constexpr int32_t string_worth_cutting_off = 2;
/// It patrols this near to home, where every string must come.
constexpr int32_t beat = 6;
/// The share of a lunge's length that it counts on.
constexpr Fixed sure_share = 0.85_fx;

/// The keys that swim most nearly along `way`.
int32_t move_along(Point way) {
  int32_t best = 0;
  Fixed most;
  for (int32_t move = 1; move < move_count; ++move) {
    const Fixed along = dot(sim::movement(keys_of(move)), way);
    if (along <= most) continue;
    most = along;
    best = move;
  }
  return best;
}

}  // namespace

AnglerBot::AnglerBot(bots::Skill skill, Seed seed, Config config)
    : config_(std::move(config)),
      skill_(skill),
      reaction_(skill),
      mistakes_(skill, seed),
      random_(Random::stream(seed, "patrol")),
      map_(skill, config_.reef.walls.width, config_.reef.walls.height, blocks_between_junctions),
      traps_(maze::Grid<Trap>::like(config_.reef.walls)) {}

void AnglerBot::learn(const AnglerPercept& seen) {
  for (const SeenBlock& it : seen.blocks) {
    map_.see(it.tile, it.block);
    traps_[it.tile] = it.trap;
  }
  if (!seen.blocks.empty()) map_.stand_on(tile_at(*seen.from));
  if (seen.trace && seen.trace->splash && seen.trace->age == 0) ++splashes_;
  if (std::exchange(eggs_gone_, seen.eggs_gone) != seen.eggs_gone) splashes_ = 0;
  if (seen.trace && skill_ == bots::Skill::perfect) splashes_ = seen.trace->eggs;
  if (scent_ && ++scent_->age > scent_kept) scent_.reset();
  if (seen.fish) {
    scent_ = Scent{seen.fish->at};
  } else if (seen.trace && (!scent_ || seen.trace->age < scent_->age)) {
    scent_ = Scent{seen.trace->at, seen.trace->age};
  }
}

bool AnglerBot::is_in_reach(const Creature& self, const SeenFish& fish) const {
  const StalkerTuning& tuning = config_.tuning.hunt->angler;
  if (is_sheltered(config_, fish.at) || !within(fish.at, self.at, tuning.sight)) return false;
  if (!cunning_of(skill_).times_its_lunge) return true;
  const DashTuning& dash = config_.tuning.angler.dash;
  const bool lying = self.action == Action::lurking;
  const Point now = fish.at + fish.velocity * Fixed::whole(bots::limits_of(skill_).reaction);
  // A fish that has seen it will flee. One that has not must first turn round.
  const Ticks flight = lying ? dash.ticks / 2 : dash.wind_up_ticks + dash.ticks;
  const bool coming = dot(fish.velocity, self.at - fish.at) > 0_fx;
  const Fixed fled = coming && !lying ? 0_fx : Fixed(config_.tuning.fish.speed) * flight / ticks_per_second;
  const Fixed lunge = Fixed(dash.speed) * dash.ticks / ticks_per_second;
  return within(now, self.at, lunge * sure_share + touch_reach - fled);
}

/// Close by: on an egg if there is one, and else as near to the fish as it can get unnoticed.
std::optional<Tile> AnglerBot::ambush_for(const AnglerPercept& seen) const {
  const int32_t farthest = cunning_of(skill_).picks_its_place ? farthest_hiding_place : 0;
  std::optional<Tile> best;
  int32_t least = INT32_MAX;
  for (const Tile tile : from_self_.reached()) {
    const int32_t mine = from_self_.distances()[tile];
    if (mine > farthest) break;
    const int32_t theirs = from_fish_.distances()[tile];
    if (!map_.knows(tile) || !can_lie_at(config_, tile) || theirs < nearest_to_fool + mine || theirs > farthest_to_fool)
      continue;
    const int32_t cost = theirs + mine - (std::ranges::count(seen.eggs, tile) > 0 ? farthest_hiding_place : 0);
    if (cost >= least) continue;
    least = cost;
    best = tile;
  }
  return best;
}

/// On the fish's way home, the first place that it can reach well before the fish, or else the last.
std::optional<Tile> AnglerBot::place_to_cut_off() const {
  if (!cunning_of(skill_).cuts_off || !scent_ || splashes_ < string_worth_cutting_off) return std::nullopt;
  std::optional<Tile> last;
  for (const Tile tile : from_fish_.path_to(config_.reef.home)) {
    const int32_t mine = from_self_.distances()[tile];
    const int32_t theirs = from_fish_.distances()[tile];
    if (mine == maze::unreachable || mine > theirs || is_sheltered(config_, centre_of(tile))) continue;
    if (mine + nearest_to_fool <= theirs) return tile;
    last = tile;
  }
  return last;
}

Tile AnglerBot::next_to_patrol(Tile here) {
  if (patrol_ && *patrol_ != here && from_self_.distances()[*patrol_] != maze::unreachable) return *patrol_;
  std::vector<Tile> places = from_self_.reached();
  std::erase_if(places, [&](Tile tile) {
    return chebyshev(tile, config_.reef.home) > beat || is_sheltered(config_, centre_of(tile));
  });
  patrol_ = random_.pick(places.empty() ? from_self_.reached() : places);
  return *patrol_;
}

void AnglerBot::plan(const Creature& self, const AnglerPercept& seen) {
  const auto can_step = [&](Tile from, Tile to) {
    return !map_.knows(to) || (map_.is_open(to) && !(map_.knows(from) && is_upstream(traps_, from, to)));
  };
  const auto nowhere = [](Tile) { return false; };
  const Tile here = tile_at(self.at);
  from_self_.spread(map_.area(), here, can_step, nowhere);
  if (scent_) from_fish_.spread(map_.area(), tile_at(scent_->at), can_step, nowhere);

  const std::optional<Tile> cut_off = place_to_cut_off();
  if (ambush_) {
    const int32_t steps = scent_ ? from_fish_.distances()[*ambush_] : INT32_MAX;
    waited_ = steps < nearest_ ? 0 : waited_ + plan_every;
    nearest_ = std::min(nearest_, steps);
    const bool found_out = self.action != Action::lurking && self.action != Action::swimming;
    if (found_out || waited_ > ambush_patience) {
      ambush_.reset();
      restless_ = between_chances;
    }
  } else if (scent_ && restless_ == 0) {
    ambush_ = ambush_for(seen);
    if (cut_off && ambush_ && !within(centre_of(*cut_off), centre_of(*ambush_), 1_fx)) ambush_.reset();
    nearest_ = INT32_MAX;
  }

  if (scent_ && !seen.fish && tile_at(scent_->at) == here && scent_->age > config_.tuning.hunt->wake.ticks)
    scent_.reset();
  const bool trails = scent_ && !is_sheltered(config_, scent_->at);
  std::optional<Tile> goal = ambush_;
  if (!goal && !seen.fish && cut_off != here) goal = cut_off;
  if (!goal) goal = trails ? tile_at(scent_->at) : next_to_patrol(here);
  way_ = from_self_.path_to(*goal);
}

int32_t AnglerBot::move_towards_goal(const Creature& self, const AnglerPercept& seen) const {
  const Tile here = tile_at(self.at);
  if (ambush_ == here) return 0;
  if (!ambush_ && seen.fish && manhattan(here, tile_at(seen.fish->at)) <= 1) return move_along(seen.fish->at - self.at);
  const auto passed = std::ranges::find(way_, here);
  if (passed == way_.end() || passed + 1 == way_.end()) return move_;
  return move_along(centre_of(passed[1]) - self.at);
}

/// Each change of keys is a decision, which may be late or wrong.
void AnglerBot::change_to(int32_t move) {
  if (move == move_) return;
  switch (mistakes_.draw()) {
    case bots::Mistake::none: move_ = move; break;
    case bots::Mistake::late: committed_ = bots::limits_of(skill_).reaction; break;
    case bots::Mistake::wrong: move_ = mistakes_.instead_of(move, move_count); committed_ = stray_ticks;
  }
}

sim::Input AnglerBot::decide(const State& state) {
  const bool all_seeing = skill_ == bots::Skill::perfect;
  const bool plans = clock_++ % plan_every == 0;
  const AnglerPercept& seen = reaction_.pass(perceive_as_angler(config_, state, plans, all_seeing));
  if (!seen.from) return {};
  const Creature& self = angler_of(state);
  learn(seen);
  count_down(restless_);
  count_down(committed_);
  if (plans) plan(self, seen);
  if (plans && committed_ == 0) change_to(move_towards_goal(self, seen));
  sim::Input input = keys_of(move_);
  input.buttons.set(sim::Button::action, committed_ == 0 && seen.fish && is_in_reach(self, *seen.fish));
  return input;
}

}  // namespace clew::deep
