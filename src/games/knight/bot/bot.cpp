#include "games/knight/bot/bot.hpp"

#include <algorithm>

#include "bots/mistakes.hpp"
#include "bots/reaction.hpp"
#include "games/knight/bot/navigator.hpp"
#include "sim/game_of.hpp"

namespace clew::knight {
namespace {

using sim::Button;
using sim::Input;

/// Clockwise from straight ahead.
constexpr std::array arrows{Button::up, Button::right, Button::down, Button::left};
constexpr Input shield = Input::holding({Button::action});
constexpr Ticks longest_guard = 34;
constexpr Ticks longest_wait_for_an_ant = 45;

int quarters_to(const Self& self, Direction direction) {
  return (static_cast<int>(direction) - static_cast<int>(self.facing)) & 3;
}

/// Turns, or else steps or attacks.
Input go(const Self& self, Direction direction) {
  const int quarters = quarters_to(self, direction);
  return Input::holding({quarters == 2 ? Button::right : arrows[quarters]});
}

Input go_shielded(const Self& self, Direction direction) {
  return Input::holding({Button::action, arrows[quarters_to(self, direction)]});
}

class Bot final : public sim::Player {
 public:
  Bot(const Tactics& tactics, Seed seed)
      : tactics_(tactics),
        limits_(limits_of(tactics.skill)),
        eyes_(tactics.skill == bots::Skill::perfect),
        reaction_(tactics.skill),
        mistakes_(tactics.skill, seed),
        navigator_(tactics, level_) {}

  Input decide(const sim::Game& game) override {
    const auto& playing = sim::Playing<Rules>::of(game);
    const Self self = feel(playing.state(), playing.happened());
    if (self.level != level_) {
      level_ = self.level;
      navigator_ = Navigator(tactics_, level_);
      reaction_.clear();
    }
    const Percept& seen = reaction_.pass(eyes_.look(playing.config(), playing.state()));
    navigator_.learn(seen);
    return act(self, seen);
  }

 private:
  Input act(const Self& self, const Percept& seen) {
    if (self.wounded_ant && tactics_.guards_after_hit && mistakes_.draw() == bots::Mistake::none)
      guard_ = longest_guard;
    if (self.bitten) guard_ = 0;
    if (count_down(guard_) || guard_ > 0) return shield;
    if (count_down(hesitation_) || hesitation_ > 0) return {};
    if (ball_is_coming(self, seen)) return shield;
    if (self.busy) return tactics_.travels_shielded && !seen.enemies.empty() ? shield : Input{};

    const Input meant = choose(self, seen);
    if (!meant.buttons.any() || meant == shield) return meant;
    switch (mistakes_.draw()) {
      case bots::Mistake::late: hesitation_ = limits_.reaction; return {};
      case bots::Mistake::wrong: return slip(meant);
      default: return meant;
    }
  }

  Input slip(Input meant) {
    const auto* const arrow = std::ranges::find_if(arrows, [&](Button it) { return meant.buttons.has(it); });
    meant.buttons.set(*arrow, false);
    meant.buttons.set(arrows[mistakes_.instead_of(static_cast<int32_t>(arrow - arrows.begin()), arrows.size())]);
    return meant;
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
    waited_ = 0;
    const maze::Path way = navigator_.plan(self);
    if (way.size() < 2) return {};
    const Direction direction = direction_to(self.tile, way[1]);
    const bool barred = std::ranges::find(seen.enemies, way[1], &SeenEnemy::tile) != seen.enemies.end();
    // The shield hides nothing, but he sees only where he faces, so he turns for a long stretch.
    const bool short_stretch = way.size() < 4 || way[3] != step(self.tile, direction, 3);
    const bool sidesteps =
        direction == self.facing || tactics_.skill == bots::Skill::perfect || (short_stretch && way.size() > 3);
    return tactics_.travels_shielded && sidesteps && !barred ? go_shielded(self, direction) : go(self, direction);
  }

  std::optional<Input> fight(const Self& self, const Percept& seen) {
    const auto urgency = [&](const SeenEnemy& enemy) {
      const int quarters = quarters_to(self, direction_to(self.tile, enemy.tile));
      return 8 * manhattan(enemy.tile, self.tile) + std::min(quarters, 4 - quarters) + (enemy.chasing ? 0 : 3);
    };
    const auto foe = std::ranges::min_element(seen.enemies, {}, urgency);
    if (foe == seen.enemies.end()) return std::nullopt;
    const int32_t distance = manhattan(foe->tile, self.tile);
    const Direction direction = direction_to(self.tile, foe->tile);
    if (distance == 1) {
      const bool too_late_to_turn =
          foe->kind == EnemyKind::ant && foe->action == EnemyAction::winding_up && direction != self.facing;
      return too_late_to_turn && tactics_.awaits_ants ? shield : go(self, direction);
    }
    const bool coming = foe->chasing && foe->action != EnemyAction::recovering && distance <= 2 + limits_.reaction / 12;
    if (tactics_.awaits_ants && coming && ++waited_ < longest_wait_for_an_ant) {
      const bool in_line = step(self.tile, direction, distance) == foe->tile;
      return in_line && direction != self.facing ? go(self, direction) : Input{};
    }
    return std::nullopt;
  }

  Tactics tactics_;
  bots::Limits limits_;
  int32_t level_ = 1;
  Eyes eyes_;
  bots::Reaction<Percept> reaction_;
  bots::Mistakes mistakes_;
  Navigator navigator_;
  Ticks guard_ = 0;
  Ticks hesitation_ = 0;
  Ticks waited_ = 0;
};

}  // namespace

std::unique_ptr<sim::Player> make_bot(std::string_view name, Seed seed) {
  return std::make_unique<Bot>(tactics_of(name), seed);
}

}  // namespace clew::knight
