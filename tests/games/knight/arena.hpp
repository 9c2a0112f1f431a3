// A floor of Descent that a test draws in text.
#pragma once

#include "games/knight/rig.hpp"
#include "games/knight/rules/descent/creatures.hpp"

namespace clew::knight::test {

using descent::Cause;
using descent::Charm;

struct Arena : Rig {
  /// As `Rig::drawn`. Enemies face west: 'a' ant, 'w' wizard, 'p' pill bug, 'z' wasp, 's' spider, 'b' bombardier,
  /// 'n' nurse, 'q' queen. Ground: '+' web, 'O' pit, '~' water, 'x' thorns, '*' puffball, '%' cracked wall.
  explicit Arena(const std::vector<std::string>& rows, std::vector<Charm> charms = {})
      : Rig(drawn(rows, descent_of(1))) {
    constexpr std::string_view kinds = "awpzsbnq";
    constexpr std::string_view grounds = ".+O~x*%";
    floor().ground = maze::Grid<Ground>::like(floor().walls, Ground::plain);
    for (const Tile tile : floor().walls.area()) {
      const char mark = rows[tile.y][tile.x];
      floor().walls[tile] = mark == '#' || mark == '%' ? maze::Block::wall : maze::Block::floor;
      if (const size_t ground = grounds.find(mark); ground != std::string_view::npos)
        (*floor().ground)[tile] = static_cast<Ground>(ground);
      if (const size_t kind = kinds.find(mark); kind != std::string_view::npos) {
        floor().enemies.push_back(
            descent::make_enemy(figures(), 1, enemies(), static_cast<EnemyKind>(kind), {tile, Direction::west}));
      }
    }
    run().stood = tile();
    run().charms = std::move(charms);
  }

  const descent::Figures& figures() const { return *config.tuning.descent; }
  descent::Run& run() { return *state.descent; }
  int32_t enemies() const { return static_cast<int32_t>(state.floor.enemies.size()); }
  int32_t hp() const { return state.knight.hp; }

  /// They stand as they are from now on, until they are struck.
  Arena& asleep() {
    for (Enemy& it : floor().enemies) it.begin(EnemyAction::recovering, seconds(60));
    return *this;
  }
  void strike() { tap({Button::up}); }
  /// Sets an enemy with one blow left in it before him, and strikes it.
  descent::Linked fell_one() {
    const Body body{step(tile(), knight().body.facing)};
    floor().enemies.push_back(descent::make_enemy(figures(), 1, run().next_id++, EnemyKind::wasp, body));
    strike();
    return last<descent::Linked>();
  }
  /// Raises the shield so many ticks before the next wound would come, and holds it until then.
  void shield_ahead(Ticks ticks) {
    play(Arena(*this).await<Hurt>() - ticks);
    play(ticks, {Button::action});
  }
  void parry() { shield_ahead(2); }

  template <class T>
  T last() const {
    const auto found =
        std::find_if(log.rbegin(), log.rend(), [](const Event& it) { return std::holds_alternative<T>(it); });
    if (found == log.rend()) throw std::logic_error(std::string("no event ").append(T::name));
    return std::get<T>(*found);
  }
  Cause cause() const { return last<descent::Linked>().cause; }
};

}  // namespace clew::knight::test
