// A fight's controls: the parts to pick, and the buttons. They remember the last turn from one fight to the next.
#pragma once

#include <optional>
#include <vector>

#include "games/delve/view/arena.hpp"
#include "games/delve/view/fight_layout.hpp"
#include "games/delve/view/part_labels.hpp"

namespace clew::delve {

class FightControls {
 public:
  explicit FightControls(Context& context) : context_(context) {}

  void take_input(const Arena& arena, const FightLayout& layout);
  void draw(const Arena& arena, const FightLayout& layout) const;
  /// For a screen reader: the parts as controls, and the latest pick. Gives those that decide the turn, in words.
  std::string transcribe(const Arena& arena, const FightLayout& layout, ui::Transcript& transcript);
  /// What is picked or pointed at, for the figures to show.
  Aim aim(const Arena& arena, const FightLayout& layout) const;

  void clear() { attack_ = second_ = parry_ = std::nullopt; }
  bool has_picks() const { return attack_ || parry_; }
  /// Whether the next pick is on the hero; nothing once the turn is whole.
  std::optional<bool> wanted_side() const;
  /// Shows the picks of a turn that was played, whoever made them.
  void recall(const FightTurn& turn);
  /// Something else has happened since that turn.
  void move_on() { recalling_ = false; }

 private:
  struct Action {
    KeyButton button;
    /// None for the one that says what the off hand does.
    std::optional<Choice> choice;
  };

  bool is_dual() const;
  std::optional<Strike> strike() const;
  std::vector<Action> actions(const Arena& arena, const FightLayout& layout) const;
  /// Those of the turn that is playing, or else those that the player is making.
  Picks shown_picks(const Arena& arena) const;
  PartLabels labels(const Arena& arena) const;
  /// Its tag, or the part of the figure itself.
  std::optional<Part> part_under_pointer(const Arena& arena, const FightLayout& layout, bool on_hero) const;
  std::optional<Part> hovered_part(const Arena& arena, const FightLayout& layout, bool on_hero) const;
  void pick(bool on_hero, Part part);
  void take_keys();
  void draw_heading(Rect box, bool on_hero, bool lit) const;
  void draw_part(const Arena& arena, const FightLayout& layout, bool on_hero, Part part, const PartLabel& label) const;

  Context& context_;
  std::optional<Part> attack_, second_, parry_;
  /// With two weapons, whether the second pick by key is an attack.
  bool both_attack_ = false;
  std::optional<Strike> last_;
  bool recalling_ = false;
  /// Whether it is on the hero, and the part, until a screen reader has had it.
  std::optional<std::pair<bool, Part>> untold_pick_;
};

}  // namespace clew::delve
