// Numbers and words that pop up where something happened, rise and fade.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/ui.hpp"

namespace clew::stage {

class Floaters {
 public:
  void add(std::string text, Vec3 at, Colour colour, float size = 30);
  void animate(float dt);
  /// `to_screen` places a point of the world on the canvas, or gives nothing if it is out of sight.
  void draw(ui::Ui& ui, const std::function<std::optional<Vec2>(Vec3)>& to_screen) const;

 private:
  struct Floater {
    std::string text;
    Vec3 at;
    Colour colour;
    float size;
    /// Up the screen, clear of those that popped up at the same place just before.
    float lift = 0;
    float age = 0;
  };

  std::vector<Floater> floaters_;
};

}  // namespace clew::stage
