// A fight: the hall and its two figures, with the plates, the log and the controls over them.
#pragma once

#include "games/delve/view/scene.hpp"
#include "games/delve/view/tips.hpp"

namespace clew::delve {

class FightScene final : public Scene {
 public:
  /// The fight must be on in the run's state. With `entrance`, the monster comes in.
  FightScene(Context& context, EventLog& log, FightControls& controls, Tips& tips, bool entrance);

  void take_input(Rect screen) override;
  void animate(const stage::Moment& moment) override { arena_.animate(moment.dt); }
  void draw(Rect screen, const stage::Moment& moment) override;
  void draw_captions(bool with_tips) override;
  bool takes_back_key() const override { return controls_.has_picks(); }
  bool is_over() const override { return arena_.is_over(); }

  Arena& arena() { return arena_; }
  const Arena& arena() const { return arena_; }

 private:
  bool both_stand() const { return arena_.actor(true).hp > 0 && arena_.actor(false).hp > 0; }

  void transcribe(const FightLayout& layout, ui::Transcript& transcript);

  Context& context_;
  const EventLog& log_;
  FightControls& controls_;
  Tips& tips_;
  Arena arena_;
  float entered_at_;
};

}  // namespace clew::delve
