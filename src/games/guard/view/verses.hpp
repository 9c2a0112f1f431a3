// Speech bubbles: admirers rehearse as they walk, the kneelers take turns to recite, and now and then Ariadne answers.
#pragma once

#include <optional>
#include <string>

#include "games/guard/rules/events.hpp"
#include "games/guard/view/look.hpp"

namespace clew::guard {

class Verses {
 public:
  Verses(stage::Stage& stage, const Sight& sight);

  void overhear(const Rehearsed& event);
  void animate(const Sight& sight, float dt);
  /// Bubbles keep inside `clear`.
  void draw(const Sight& sight, const render::Camera& camera, Rect clear) const;

 private:
  struct Speech {
    std::string text;
    float age = 0;
  };

  const Admirer* reciter(const Sight& sight) const;
  void follow_rehearser(const Sight& sight, float dt);
  void start_verse(const Sight& sight);
  /// It fades where it would hide the `player`.
  void draw_bubble(const Speech& speech, Vec2 mouth, Vec2 side, Colour colour, Vec2 player, Rect clear) const;

  stage::Stage& stage_;
  /// Goes through all the verses before any comes again.
  size_t recited_;
  int32_t reciter_ = 0;
  std::optional<Speech> verse_;
  std::optional<Speech> answer_;
  std::optional<Speech> rehearsal_;
  int32_t rehearser_ = 0;
  Vec2 rehearsed_at_{};
};

}  // namespace clew::guard
