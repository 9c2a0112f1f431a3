#include "games/knight/bot/bot.hpp"

#include <algorithm>

#include "bots/mistakes.hpp"
#include "bots/reaction.hpp"
#include "games/knight/bot/brief.hpp"
#include "games/knight/bot/descent/delver.hpp"
#include "games/knight/bot/keys.hpp"
#include "games/knight/bot/navigator.hpp"
#include "sim/game_of.hpp"

namespace clew::knight {
namespace {

using sim::Input;

constexpr Ticks longest_guard = 34;
constexpr int32_t blocks_before_charging = 6;
constexpr Ticks charge_ticks = 180;

class Bot final : public sim::Player {
 public:
  Bot(const Tactics& tactics, Seed seed, const Floor& first)
      : tactics_(tactics),
        limits_(limits_of(tactics.skill)),
        eyes_(tactics.skill == bots::Skill::perfect),
        reaction_(tactics.skill),
        mistakes_(tactics.skill, seed),
        navigator_(tactics, first) {}

  Input decide(const sim::Game& game) override {
    const auto& playing = sim::Playing<Rules>::of(game);
    const Self self = feel(playing.state(), playing.happened());
    if (self.level != level_) {
      level_ = self.level;
      navigator_ = Navigator(tactics_, playing.state().floor);
      reaction_.clear();
    }
    if (self.defeated) defeated_.push_back(*self.defeated);
    Percept seen = reaction_.pass(eyes_.look(playing.config(), playing.state()));
    std::erase_if(seen.enemies, [&](const SeenEnemy& enemy) { return std::ranges::count(defeated_, enemy.id) > 0; });
    navigator_.learn(seen);
    return act(self, seen);
  }

 private:
  Input act(const Self& self, const Percept& seen) {
    if (self.wounded_ant && tactics_.fences && mistakes_.draw() == bots::Mistake::none) guard_ = longest_guard;
    if (self.hurt || self.blocked || self.defeated) guard_ = 0;
    count_down(guard_);
    count_down(hesitation_);
    note_pinning(self);
    if (hesitation_ > 0) return {};
    if (must_block(self, seen)) return shield;
    if (self.busy) return runs_shielded() && !seen.enemies.empty() ? shield : Input{};

    const Input meant = choose(self, seen);
    if (!meant.buttons.any()) return meant;
    switch (mistakes_.draw()) {
      case bots::Mistake::late: hesitation_ = limits_.reaction; return {};
      case bots::Mistake::wrong: return slip(meant, mistakes_);
      default: return meant;
    }
  }

  /// Two wizards can hold a shield at bay for ever. The way out is to lower it, and pay a heart.
  void note_pinning(const Self& self) {
    if (count_down(pinned_for_) || self.defeated) blocks_in_a_row_ = 0;
    if (!self.blocked) return;
    ++blocks_in_a_row_;
    pinned_for_ = charge_ticks;
  }
  bool charges() const { return blocks_in_a_row_ >= blocks_before_charging; }
  bool runs_shielded() const { return tactics_.travels_shielded && !charges(); }

  bool must_block(const Self& self, const Percept& seen) const {
    if (!tactics_.blocks || charges()) return false;
    if (ball_is_coming(self, seen)) return true;
    const auto can_strike = [&](const SeenEnemy& it) { return !self.busy && it.tile == step(self.tile, self.facing); };
    // An ant with a wall behind it is not knocked away, and can be finished before it springs.
    if (guard_ > 0) return std::ranges::none_of(seen.enemies, [&](auto& it) { return it.wounded && can_strike(it); });
    return std::ranges::any_of(seen.enemies, [&](const SeenEnemy& it) {
      return it.kind == EnemyKind::ant && it.action == EnemyAction::winding_up && !can_strike(it) &&
             manhattan(it.tile, self.tile) <= (it.wounded ? 2 : 1) && !tactics_.avoids_fights;
    });
  }

  /// A ball was seen a reaction time ago, and has come that much nearer since.
  bool ball_is_coming(const Self& self, const Percept& seen) const {
    return std::ranges::any_of(seen.balls, [&](const Ball& ball) {
      const Tile tile = maze::tile_at(ball.position);
      const int32_t distance = manhattan(tile, self.tile);
      return distance <= 2 + limits_.reaction / 8 && step(tile, ball.direction, distance) == self.tile;
    });
  }

  Input choose(const Self& self, const Percept& seen) {
    if (!tactics_.avoids_fights) {
      if (const std::optional<Input> answer = fight(self, seen)) return *answer;
    }
    const maze::Path way = navigator_.plan(self);
    if (way.size() < 2) return {};
    const Direction direction = direction_to(self.tile, way[1]);
    const auto holds_enemy = [&](Tile tile) {
      return std::ranges::find(seen.enemies, tile, &SeenEnemy::tile) != seen.enemies.end();
    };
    // He sees little at his sides and less behind, so he turns for a long stretch, and to meet an enemy.
    const bool short_stretch = way.size() < 4 || way[3] != step(self.tile, direction, 3);
    const bool meets_enemy = way.size() > 2 && holds_enemy(way[2]) && way[2] == step(self.tile, direction, 2);
    const bool sidesteps = !meets_enemy && (tactics_.skill == bots::Skill::perfect ||
                                            (short_stretch && direction != opposite(self.facing)));
    const bool shielded = runs_shielded() && !holds_enemy(way[1]) && (direction == self.facing || sidesteps);
    return shielded ? go_shielded(self, direction) : go(self, direction);
  }

  std::optional<Input> fight(const Self& self, const Percept& seen) {
    const auto urgency = [&](const SeenEnemy& enemy) {
      const int quarters = quarters_to(self, direction_to(self.tile, enemy.tile));
      return 8 * manhattan(enemy.tile, self.tile) + std::min(quarters, 4 - quarters) + (enemy.hostile ? 0 : 3);
    };
    const auto foe = std::ranges::min_element(seen.enemies, {}, urgency);
    if (foe == seen.enemies.end()) return std::nullopt;
    const int32_t distance = manhattan(foe->tile, self.tile);
    if (distance == 0 || !navigator_.is_near(self, foe->tile, std::min(distance, 2))) return std::nullopt;
    const Direction direction = direction_to(self.tile, foe->tile);
    if (distance == 1) return go(self, direction);
    if (!tactics_.fences || foe->kind != EnemyKind::ant || foe->action != EnemyAction::stepping || !foe->hostile)
      return std::nullopt;
    const bool in_line = step(self.tile, direction, distance) == foe->tile;
    return in_line && direction != self.facing ? go(self, direction) : Input{};
  }

  Tactics tactics_;
  bots::Limits limits_;
  int32_t level_ = 1;
  Eyes eyes_;
  bots::Reaction<Percept> reaction_;
  bots::Mistakes mistakes_;
  Navigator navigator_;
  std::vector<int32_t> defeated_;
  int32_t blocks_in_a_row_ = 0;
  Ticks pinned_for_ = 0;
  Ticks guard_ = 0;
  Ticks hesitation_ = 0;
};

/// Only the game tells which mode is to be played.
class BotOfAnyMode final : public sim::Player {
 public:
  BotOfAnyMode(const Tactics& tactics, Seed seed) : tactics_(tactics), seed_(seed) {}

  Input decide(const sim::Game& game) override {
    if (!bot_) {
      const auto& playing = sim::Playing<Rules>::of(game);
      const State& state = playing.state();
      if (state.descent) tactics_ = descent::for_descent(tactics_);
      if (game.referee() != nullptr) tactics_ = briefed(tactics_, playing.config().tuning, game.referee()->trial());
      bot_ =
          state.descent ? descent::make_delver(tactics_, seed_) : std::make_unique<Bot>(tactics_, seed_, state.floor);
    }
    return bot_->decide(game);
  }

 private:
  Tactics tactics_;
  Seed seed_;
  std::unique_ptr<sim::Player> bot_;
};

}  // namespace

std::unique_ptr<sim::Player> make_bot(std::string_view name, Seed seed) {
  return std::make_unique<BotOfAnyMode>(tactics_of(name), seed);
}

}  // namespace clew::knight
