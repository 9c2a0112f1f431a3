// Which tip to offer when. The settings remember those that the player has learnt.
#pragma once

#include <string>

#include "games/delve/rules/relics/bout.hpp"
#include "games/delve/view/fight_controls.hpp"
#include "stage/hud/prompts.hpp"

namespace clew::delve {

class Tips {
 public:
  explicit Tips(const Context& context) : context_(context), prompts_(context.stage) {}

  void observe(const Event& event);
  /// The tip on show belongs to a scene that has gone.
  void withdraw() { prompts_.withdraw(latest_); }
  /// Each frame. `refused` says that the player has just tried a way that is not there.
  void advise_on_map(bool refused);
  void advise_in_fight(const Fight& fight, const FightControls& controls);

  void animate(float dt) { prompts_.animate(dt); }
  void draw(Vec2 anchor) { prompts_.draw(anchor); }

 private:
  void advise_in_duel(const Bout& bout);
  /// It stays until the player has done what it says.
  void teach(const std::string& name);
  /// Once, if no other is on show.
  void mention(const std::string& name);

  const Context& context_;
  stage::Prompts prompts_;
  std::string latest_;
  bool has_struck_ = context_.state.kills > 0;
  /// In the last turn, and yet it did some damage.
  bool was_parried_ = false;
};

}  // namespace clew::delve
