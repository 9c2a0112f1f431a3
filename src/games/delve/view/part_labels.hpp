// What the label of each part says in a fight.
#pragma once

#include "games/delve/view/context.hpp"

namespace clew::delve {

struct PartLabel {
  std::string figure;
  std::string note;
  Colour tone = palette->quiet;
  /// Whether each decides the turn, and so is shown even on a small screen.
  bool figure_decides = false;
  bool note_decides = false;
  /// The monster's blow, or its guard, is likely to be here.
  bool warned = false;
  /// In shares of a limb's full health: what it has, and what a blow would leave.
  std::optional<Vec2> limb;

  void decide(std::string words, Colour colour) {
    note = std::move(words);
    tone = colour;
    note_decides = true;
  }
};

/// What the player has picked so far.
struct Picks {
  std::optional<Part> attack, second, parry;
  /// The turn is to have two attacks.
  bool twice = false;

  bool has(bool on_hero, Part part) const { return on_hero ? parry == part : attack == part || second == part; }
};

struct PartLabels {
  Each<Part, PartLabel> hero, monster;
};

/// In the default mode.
PartLabels label_parts(const Context& context, const Fight& fight, const Picks& picks);

/// Whether the player has seen enough of the monster's stance for its likely target to be marked.
bool has_learnt(const Context& context, const Fight& fight);

}  // namespace clew::delve
