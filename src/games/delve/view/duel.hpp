// A fight's controls: the plates of both sides, the stance, the parts to pick, and the buttons.
#pragma once

#include "games/delve/view/arena.hpp"
#include "games/delve/view/book.hpp"

namespace clew::delve {

struct DuelLayout {
  explicit DuelLayout(Rect screen);

  Rect hero_plate, monster_plate, knack, stance, floor, hero_parts, monster_parts, log, buttons;
  /// Where a prompt stands.
  float foot = 0;
};

class Duel {
 public:
  explicit Duel(Desk& desk) : desk_(desk) {}

  /// Gives the page of the book that the player asks for.
  std::optional<Page> run(Arena& arena, const DuelLayout& layout, const Journal& journal);
  void clear() { attack_ = second_ = parry_ = std::nullopt; }
  bool has_picks() const { return attack_ || parry_; }
  /// Whether the next pick is on the hero; nothing once the turn is whole.
  std::optional<bool> wanted_side() const;
  /// Shows the picks of a turn that was played, whoever made them.
  void recall(const FightTurn& turn);
  /// Something else has happened since that turn.
  void move_on() { recalling_ = false; }

 private:
  bool is_dual() const;
  std::optional<Strike> strike() const;
  void pick(bool on_hero, Part part);
  void take_keys();
  void run_parts(Arena& arena, Rect floor, Rect column, bool on_hero);
  void draw_heading(Rect box, bool on_hero, bool lit) const;
  void draw_part(const Arena& arena, Rect tag, bool on_hero, Part part, bool hovered) const;
  void run_buttons(const Arena& arena, Rect row);

  Desk& desk_;
  std::optional<Part> attack_, second_, parry_;
  /// With two weapons, whether the second pick by key is an attack.
  bool both_attack_ = false;
  std::optional<Strike> last_;
  bool recalling_ = false;
};

/// Whether the player has seen enough of the monster's stance for its likely target to be marked.
bool has_learnt(const Desk& desk, const Fight& fight);

/// Names, health, wounds, and the monster's knack and stance.
void draw_duel_plates(const Desk& desk, const Arena& arena, const DuelLayout& layout);

}  // namespace clew::delve
