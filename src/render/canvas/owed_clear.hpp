// The clearing of a target, put off until something is drawn there. What is covered by other means before then is
// never cleared, which spares a software renderer a pass over those pixels.
#pragma once

#include <vector>

#include "render/math.hpp"

namespace clew::render {

/// Rectangles are in whole pixels, from the top left.
class OwedClear {
 public:
  /// Owes nothing.
  OwedClear() = default;
  OwedClear(Colour colour, Pixels target);

  void cover(Rect part);
  /// Clears all that is owed, if any of it is in `part`. The target must be bound.
  void pay_before_drawing(Rect part);
  void pay();

 private:
  Colour colour_{};
  Pixels target_{};
  std::vector<Rect> parts_;
};

}  // namespace clew::render
