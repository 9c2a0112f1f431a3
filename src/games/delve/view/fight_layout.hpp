// Where the parts of a fight's HUD stand, and how they look.
#pragma once

#include "games/delve/view/context.hpp"

namespace clew::delve {

struct FightMeasures {
  float space, corner, plate, stance, button, parts, parts_width, heading, under_heading, between_parts;
  CLEW_FIELDS(space, corner, plate, stance, button, parts, parts_width, heading, under_heading, between_parts)
};

struct FightHudLooks {
  FightMeasures roomy{}, cramped{};
  Drawing plate_words, knack_tag, knack, stance, heavy, light, heading, picked_part, part_words, limb_bar, brackets,
      guard_ring;
  render::Each<Part, float> mark_sizes;
  Curve plate_inset, health_height, beckoning;
  float stance_ends = 0, idle_rim = 0;
  CLEW_FIELDS(roomy, cramped, plate_words, knack_tag, knack, stance, heavy, light, heading, picked_part, part_words,
              limb_bar, brackets, guard_ring, mark_sizes, plate_inset, health_height, beckoning, stance_ends, idle_rim)
};

inline const render::Looks<FightHudLooks> fight_hud{"games/delve/looks/fight_hud.toml"};

struct FightLayout {
  explicit FightLayout(Rect screen, bool with_skills = false, bool touched = false);
  FightLayout(const Context& context, Rect screen)
      : FightLayout(screen, context.state.quest.has_value(), context.is_touched()) {}

  Rect hero_plate, monster_plate, knack, stance, floor, hero_parts, monster_parts, log, buttons;
  /// Only in Relics.
  Rect skills, relics;
  /// A small screen shows only the figures that decide the turn.
  bool terse;

  Rect column(bool on_hero) const { return on_hero ? hero_parts : monster_parts; }
  Rect heading(bool on_hero) const;
  Rect tag(bool on_hero, Part part) const;

 private:
  const FightMeasures& column_measures() const;
};

}  // namespace clew::delve
