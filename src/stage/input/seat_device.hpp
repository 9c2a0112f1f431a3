// What one of two people at a screen plays with.
#pragma once

#include "stage/view/profile.hpp"

namespace clew::stage {

CLEW_ENUM(Half, left, right)

struct SeatDevice {
  ui::Unit unit = ui::desk;
  /// Where two share the keyboard. Neither then has the mouse.
  std::optional<Half> half;

  bool operator==(const SeatDevice&) const = default;
};

/// The keys of half a keyboard, which are the same for every game.
Bindings default_keys(Half half);
/// Those keys for a game in which the mouse would turn the view: left and right do.
Bindings with_turning(Bindings half);

}  // namespace clew::stage
