// A fight as it is shown: the hall, the two figures, and each turn's blows played out one after another.
#pragma once

#include <deque>
#include <functional>

#include "games/delve/view/event_log.hpp"
#include "games/delve/view/fight_cues.hpp"
#include "games/delve/view/figures.hpp"
#include "games/delve/view/hall.hpp"

namespace clew::delve {

/// What the player is about to do, which the figures show.
struct Aim {
  Glows on_monster{Colour(0), Colour(0), Colour(0), Colour(0)};
  Glows on_hero{Colour(0), Colour(0), Colour(0), Colour(0)};
  std::optional<Part> parry;
};

class Arena {
 public:
  /// One side. Its health is as far as the blows have been shown, and `trailing_hp` follows that.
  struct Actor {
    int32_t hp = 0;
    float trailing_hp = 0;
    /// None while it holds its stance.
    std::optional<Gesture> acting;
    float advance = 0;
    float wanted_advance = 0;
    float flash = 0;
    /// From 0 to 1 once it has fallen.
    float fallen = 0;
    /// The gesture that it was last seen to make, and for how long.
    std::optional<Gesture> shown;
    float shown_for = 0;
    float speed = 0, lift = 0, squash = 0, turn = 0;
  };

  /// The fight must be on in the run's state.
  Arena(const Context& context, EventLog& log, bool with_entrance);

  void show(const Event& event);
  /// After a tick's events: once they have played, the figures take up the state's fight.
  void settle();
  /// Jumps to the end of what is playing.
  void hurry();

  void animate(float dt);
  /// Does one of the slow jobs of the first `draw`, and may draw over the screen. False once none is left.
  bool get_ready(Rect floor);
  /// The hall fills the screen, and the figures stand at the foot of `floor`.
  void draw(Rect floor, const Aim& aim);
  void draw_effects();

  bool is_busy() const { return !steps_.empty() || step_left_ > 0; }
  bool is_over() const { return !is_busy() && !context_.state.fight; }
  const Fight& fight() const { return fight_; }
  const Actor& actor(bool hero) const { return hero ? hero_ : monster_; }
  /// On the screen, as of the last `draw`.
  Vec2 mark(bool hero, Part part) const { return origin_ + spot(hero, part) * scale_; }
  float scale() const { return scale_; }
  std::optional<Part> part_at(bool hero, Vec2 place) const;

 private:
  /// `act` is done, and then `seconds` pass.
  struct Step {
    float seconds;
    std::function<void()> act;
  };

  void play_turn(const FightTurn& turn);
  /// The monster's blow comes after the limbs that the hero's have broken.
  void play_held_blow();
  void play_blow(const Blow& blow);
  void land(const Blow& blow);
  void play_victory(const FightWon& won);
  void play_healing(bool hero, int32_t hp);
  void play_flight(const Fled& fled);
  void play_wave_off();
  // These four are in relics/arena_script.cpp.
  void play_skill(Technique skill);
  void play_break(const LimbBroken& broken);
  void play_side_effect(const SideEffect& effect);
  void play_phase(int32_t phase);
  /// With no sound while hurrying. `words`, if there are any, rise from beside the part.
  void play(const stage::Cue& cue, bool hero, Part part, const std::string& words = {});
  void announce(const stage::WordsLook& look, bool hero, Part part, const std::string& words);

  Vec2 feet(bool hero) const;
  Vec2 spot(bool hero, Part part) const;
  float monster_size() const;
  bool is_broken(Part limb) const { return fight_.duel && fight_.duel->is_broken(limb); }
  Pose monster_stand() const;
  void draw_trail(bool hero) const;
  void draw_monster() const;
  void draw_hero_figure() const;

  const Context& context_;
  EventLog& log_;
  Fight fight_;
  MonsterFigure figure_;
  Actor hero_, monster_;
  HeroPose hero_pose_ = poses->resting;
  Pose monster_pose_;
  HeroPose hero_pose_speed_;
  Pose monster_pose_speed_;
  Aim aim_;
  std::optional<Blow> held_blow_;
  /// What each side parries in the turn that is playing.
  std::optional<Part> hero_parry_, monster_parry_;
  std::deque<Step> steps_;
  float step_left_ = 0;
  bool hurrying_ = false;
  /// Seconds since the monster came, for its entrance.
  float age_ = 0;

  Hall hall_{context_, fight_.encounter};
  int jobs_done_ = 0;
  stage::Effects effects_;
  Vec2 origin_{};
  float scale_ = 1;
};

}  // namespace clew::delve
