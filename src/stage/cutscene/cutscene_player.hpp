// Plays a cutscene: its puppets on a painted band, its voices and sounds, and its subtitles.
#pragma once

#include <string_view>

#include "stage/cutscene/cutscene.hpp"
#include "stage/view/view.hpp"

namespace clew::stage {

/// What the scenes are painted on.
struct Backdrop {
  Colour ground;
  Colour surround;
  /// Pictures that repeat along the band: the border above and below it, and the trim outside that.
  std::string_view border;
  std::string_view trim;
};

class CutscenePlayer {
 public:
  /// The scene must outlive the player.
  CutscenePlayer(Stage& stage, const Cutscene& scene) : stage_(stage), scene_(scene) {}

  void animate(float dt);
  bool done() const;
  /// Over the whole screen.
  void draw(const Backdrop& backdrop) const;

 private:
  /// How far right of the middle of the picture the eye should be.
  float interest() const;
  void draw_band(const Backdrop& backdrop) const;
  void draw_actor(const Actor& actor) const;
  void draw_subtitle(Rect box) const;

  Stage& stage_;
  const Cutscene& scene_;
  float time_ = 0;
  /// It eases after `interest`, and counts on a screen too narrow for the whole picture.
  float gaze_ = 0;
};

}  // namespace clew::stage
