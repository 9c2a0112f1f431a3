#include "games/knight/bot/descent/delver.hpp"

#include <algorithm>

#include "bots/reaction.hpp"
#include "games/knight/bot/descent/charms.hpp"
#include "games/knight/bot/descent/dangers.hpp"
#include "games/knight/bot/keys.hpp"
#include "games/knight/bot/navigator.hpp"
#include "games/knight/rules/descent/hazards.hpp"
#include "games/knight/rules/descent/sword.hpp"
#include "sim/game_of.hpp"

namespace clew::knight::descent {
namespace {

using sim::Input;

/// The shield stays up this long after the moment at which a blow was expected.
constexpr Ticks follow_through = 3;

class Delver final : public sim::Player {
 public:
  Delver(const Tactics& tactics, Seed seed)
      : tactics_(tactics),
        reaction_ticks_(limits_of(tactics.skill).reaction),
        eyes_(tactics.skill == bots::Skill::perfect),
        reaction_(tactics.skill),
        mistakes_(tactics.skill, seed),
        timing_(Random::stream(seed, "timing")) {}

  Input decide(const sim::Game& game) override {
    const auto& playing = sim::Playing<Rules>::of(game);
    const State& state = playing.state();
    if (state.descent->offer.is_open())
      return {.choice = pick_charm(tactics_.skill, state, forecast(playing.config().seed, state.level + 1))};
    const Self self = feel(state, playing.happened());
    if (self.level != level_) begin_floor(state);
    now_ = game.tick();
    charms_ = state.descent->charms;
    Percept seen = reaction_.pass(eyes_.look(playing.config(), state));
    for (const SeenTile& tile : seen.tiles) ground_[tile.tile] = tile.ground;
    feel_own_blows(state, playing.happened());
    correct(seen);
    navigator_->learn(seen);
    return act(playing.config().tuning, self, seen);
  }

 private:
  /// What his own sword or shield has just done to an enemy, which he knows before he sees it.
  struct Felt {
    Ticks at;
    int32_t id;
    std::optional<Enemy> left;
  };

  bool is_expert() const { return tactics_.skill >= bots::Skill::expert && !tactics_.avoids_fights; }
  bool wears(Charm charm) const { return std::ranges::count(charms_, charm) > 0; }
  Ground ground_at(Tile tile) const { return ground_.at_or(tile, Ground::plain); }

  void begin_floor(const State& state) {
    level_ = state.level;
    navigator_.emplace(tactics_, state.floor);
    ground_ = maze::Grid<Ground>::like(state.floor.walls, Ground::plain);
    reaction_.clear();
    detour_.clear();
  }

  void feel_own_blows(const State& state, std::span<const Event> happened) {
    std::erase_if(felt_, [&](const Felt& it) { return now_ - it.at >= reaction_ticks_; });
    const bool swung = std::ranges::any_of(happened, [](const Event& it) { return std::holds_alternative<Swung>(it); });
    for (const Event& event : happened) {
      std::optional<int32_t> id;
      if (const auto* hit = std::get_if<EnemyHit>(&event); hit != nullptr && swung) id = hit->id;
      if (const auto* parried = std::get_if<Parried>(&event)) id = parried->id;
      if (std::holds_alternative<Parried>(event) || std::holds_alternative<Blocked>(event)) guard_ = 0;
      if (!id) continue;
      const auto found = std::ranges::find(state.floor.enemies, *id, &Enemy::id);
      felt_.push_back({now_, *id, found == state.floor.enemies.end() ? std::nullopt : std::optional(*found)});
    }
  }

  void correct(Percept& seen) const {
    for (const Felt& felt : felt_) {
      const auto it = std::ranges::find(seen.enemies, felt.id, &SeenEnemy::id);
      if (it == seen.enemies.end()) continue;
      if (!felt.left) {
        seen.enemies.erase(it);
        continue;
      }
      const Enemy& enemy = *felt.left;
      // Its time is counted, like all that is seen, from a reaction time ago.
      const Ticks left = enemy.busy.total - enemy.busy.elapsed - (now_ - felt.at) + reaction_ticks_;
      *it = {enemy.id, enemy.kind,        enemy.body.tile, enemy.action, enemy.wounds > 0,
             true,     enemy.body.facing, enemy.hp(),      it->move,     left};
    }
  }

  /// How long before a blow it raises the shield. The slower its reactions, the wider its timing strays, and a
  /// mistake makes it a whole reaction late. A novice raises it as soon as it sees the blow coming.
  Ticks draw_lead(const Tuning& tuning) {
    const Ticks late = mistakes_.draw() == bots::Mistake::none ? 0 : seconds(1);
    if (!tactics_.fences) return seconds(1) / 3 - late;
    const Ticks middle = std::max(tuning.descent->parry_ticks / 2, reaction_ticks_ / 2) + 1;
    return middle + timing_.between(-reaction_ticks_ / 2, reaction_ticks_ / 2) - late;
  }

  bool guards(const Tuning& tuning, const Self& self, const Percept& seen) {
    count_down(guard_);
    const std::optional<Ticks> due =
        tactics_.blocks ? next_blow(tuning, seen, self.tile, reaction_ticks_) : std::nullopt;
    if (due && (!due_ || *due > *due_ + follow_through)) lead_ = draw_lead(tuning);
    due_ = due;
    if (due && *due <= lead_) guard_ = std::max(guard_, *due + follow_through);
    return guard_ > 0;
  }

  Input act(const Tuning& tuning, const Self& self, const Percept& seen) {
    count_down(hesitation_);
    // Behind a shield that is always up he has no need to stop for a blow.
    const bool runs_shielded = tactics_.avoids_fights && tactics_.travels_shielded && running_;
    if (guards(tuning, self, seen) && !runs_shielded) return shield;
    if (hesitation_ > 0 || self.busy) return runs_shielded ? shield : Input{};
    std::optional<Input> meant = fight(self, seen);
    if (!meant) meant = travel(self, seen);
    running_ = meant->buttons.has(sim::Button::action);
    if (!meant->buttons.any()) return *meant;
    // A swing keeps the shield down, so he starts none that another's blow would land in.
    if (tactics_.fences && meant == go(self, self.facing) && is_covered(tuning, self, seen)) return {};
    switch (mistakes_.draw()) {
      case bots::Mistake::late: hesitation_ = reaction_ticks_; return {};
      case bots::Mistake::wrong: return slip(*meant, mistakes_);
      default: return *meant;
    }
  }

  static bool faces(const Self& self, const SeenEnemy& enemy) { return enemy.tile == step(self.tile, self.facing); }

  /// Whether a blow that his own would not stop is due before a swing could end.
  bool is_covered(const Tuning& tuning, const Self& self, const Percept& all) const {
    if (!due_) return false;
    Percept seen = all;
    if (std::erase_if(seen.enemies, [&](const SeenEnemy& it) { return faces(self, it); }) == 0) return false;
    const std::optional<Ticks> due = next_blow(tuning, seen, self.tile, reaction_ticks_);
    return due && *due <= tuning.knight.attack_ticks + 1;
  }

  bool has_hazard_behind(const SeenEnemy& foe, Direction towards) const {
    const auto kills = [&](int32_t tiles) {
      const Ground ground = ground_at(step(foe.tile, towards, tiles));
      return ground == Ground::pit || ground == Ground::water ||
             (ground == Ground::thorns && foe.kind != EnemyKind::pill_bug);
    };
    return foe.kind != EnemyKind::queen && (kills(1) || (wears(Charm::mallet) && kills(2)));
  }

  /// He faces it on the next tile. A parry and one blow earn more than two blows, and are no slower.
  Input duel(const Self& self, const SeenEnemy& foe) const {
    const Input strike = go(self, self.facing);
    if (tactics_.fences && has_hazard_behind(foe, self.facing)) return strike;
    const bool cracks = foe.kind == EnemyKind::pill_bug && wears(Charm::nutcracker);
    if (is_guarded(foe.kind, foe.action, foe.facing, self.facing) && !cracks) {
      if (foe.kind == EnemyKind::pill_bug && wears(Charm::bash) && is_expert()) return go_shielded(self, self.facing);
      return foe.hostile ? Input{} : strike;
    }
    const bool about_to_bite = foe.hostile && foe.kind == EnemyKind::ant &&
                               (foe.action == EnemyAction::winding_up || foe.action == EnemyAction::stepping);
    return is_expert() && about_to_bite && foe.hp > 1 ? Input{} : strike;
  }

  /// A puffball beside him whose roll would end among enemies.
  std::optional<Direction> good_kick(const Self& self, const Percept& seen) const {
    for (const Direction side : maze::directions) {
      if (ground_at(step(self.tile, side)) != Ground::puffball) continue;
      const Tile end = step(self.tile, side, roll_tiles);
      const auto caught =
          std::ranges::count_if(seen.enemies, [&](const SeenEnemy& it) { return chebyshev(it.tile, end) <= 1; });
      if (caught >= (side == self.facing ? 1 : 2)) return side;
    }
    return std::nullopt;
  }

  std::optional<Input> fight(const Self& self, const Percept& seen) {
    const auto urgency = [&](const SeenEnemy& enemy) {
      const Direction way = direction_to(self.tile, enemy.tile);
      const int quarters = quarters_to(self, way);
      const bool closed = is_guarded(enemy.kind, enemy.action, enemy.facing, way);
      return 8 * manhattan(enemy.tile, self.tile) + std::min(quarters, 4 - quarters) + (closed ? 3 : 0) -
             (enemy.action == EnemyAction::staggered ? 2 : 0);
    };
    const auto foe = std::ranges::min_element(seen.enemies, {}, urgency);
    if (foe == seen.enemies.end() || (tactics_.avoids_fights && foe->kind != EnemyKind::queen)) return std::nullopt;
    const int32_t distance = manhattan(foe->tile, self.tile);
    const Direction direction = direction_to(self.tile, foe->tile);
    if (distance == 1) return direction == self.facing ? duel(self, *foe) : go(self, direction);
    if (const std::optional<Direction> kick = is_expert() ? good_kick(self, seen) : std::nullopt) {
      if (*kick == self.facing) ground_[step(self.tile, *kick)] = Ground::plain;
      return go(self, *kick);
    }
    const auto aims_at_him = [&](const SeenEnemy& it) {
      return it.kind == EnemyKind::wizard && it.hostile &&
             step(it.tile, it.facing, manhattan(it.tile, self.tile)) == self.tile;
    };
    // He turns to the thrower, since he cannot time a ball that he does not see.
    if (const auto thrower = std::ranges::find_if(seen.enemies, aims_at_him);
        tactics_.returns_balls && thrower != seen.enemies.end())
      return opposite(thrower->facing) == self.facing ? Input{} : go(self, opposite(thrower->facing));
    if (!tactics_.fences) return std::nullopt;
    // He stands for a blow that is on its way, since a step would spoil the parry's timing.
    const bool closes = distance == 2 && foe->hostile && foe->kind != EnemyKind::nurse &&
                        foe->action == EnemyAction::stepping && navigator_->is_near(self, foe->tile, 2);
    if (!closes && !(due_ && *due_ < seconds(1) / 2)) return std::nullopt;
    const bool in_line = step(self.tile, direction, distance) == foe->tile;
    const bool reaches =
        distance == 2 && wears(Charm::long_thorn) && !is_guarded(foe->kind, foe->action, foe->facing, direction);
    return in_line && (direction != self.facing || reaches) ? go(self, direction) : Input{};
  }

  Input travel(const Self& self, const Percept& seen) {
    detour_.erase(detour_.begin(), std::ranges::find(detour_, self.tile));
    const maze::Path way = detour_.size() > 1 ? detour_ : navigator_->plan(self);
    if (way.size() < 2) return {};
    if (tactics_.avoids_fights && std::ranges::count(seen.enemies, way[1], &SeenEnemy::tile) > 0) {
      detour_ = navigator_->way_round(self, navigator_->plan(self), seen.enemies);
    }
    if (detour_.size() > 1) {
      const Direction aside = direction_to(self.tile, detour_[1]);
      return tactics_.travels_shielded ? go_shielded(self, aside) : go(self, aside);
    }
    const Direction direction = direction_to(self.tile, way[1]);
    const auto blocker = std::ranges::find(seen.enemies, way[1], &SeenEnemy::tile);
    if (blocker != seen.enemies.end() && tactics_.spares && wears(Charm::bash)) return go_shielded(self, direction);
    if (blocker != seen.enemies.end()) return direction == self.facing ? duel(self, *blocker) : go(self, direction);
    // A sidestep saves two turns, but spends the parry, so it is for when nobody is after him.
    const bool jogs = way.size() > 2 && direction != self.facing && way[2] == step(way[1], self.facing);
    const bool calm = std::ranges::none_of(seen.enemies, &SeenEnemy::hostile);
    const bool sidesteps = tactics_.travels_shielded && jogs && calm && ground_at(way[1]) == Ground::plain;
    const bool runs = tactics_.avoids_fights && tactics_.travels_shielded && ground_at(way[1]) == Ground::plain &&
                      (direction == self.facing || !seen.enemies.empty());
    return sidesteps || runs ? go_shielded(self, direction) : go(self, direction);
  }

  Tactics tactics_;
  Ticks reaction_ticks_;
  Eyes eyes_;
  bots::Reaction<Percept> reaction_;
  bots::Mistakes mistakes_;
  Random timing_;
  int32_t level_ = 0;
  Ticks now_ = 0;
  std::optional<Navigator> navigator_;
  maze::Grid<Ground> ground_;
  std::vector<Charm> charms_;
  std::vector<Felt> felt_;
  maze::Path detour_;
  std::optional<Ticks> due_;
  bool running_ = false;
  Ticks lead_ = 0;
  Ticks guard_ = 0;
  Ticks hesitation_ = 0;
};

}  // namespace

Tactics for_descent(Tactics tactics) {
  // Here a kill buys time, but only one that is near enough to pay for the walk.
  constexpr int32_t paying_range = 9;
  tactics.watches_clock = tactics.tops_up = false;
  tactics.hunting_range = std::min(tactics.hunting_range, paying_range);
  tactics.potion_range = std::min(tactics.potion_range, paying_range);
  return tactics;
}

std::unique_ptr<sim::Player> make_delver(const Tactics& tactics, Seed seed) {
  return std::make_unique<Delver>(tactics, seed);
}

}  // namespace clew::knight::descent
