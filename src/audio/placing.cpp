#include "audio/placing.hpp"

namespace clew::audio {
namespace {

constexpr float widest_pan = 0.85F;  // the far ear always hears a little
constexpr float near_blocks = 1.5F;  // nearer than this, a sound moves to the centre

}  // namespace

Gains Listener::hears(const Play& how) const {
  if (!how.at) return {how.gain * ears.left, how.gain * ears.right};
  const float east = how.at->x - at.x;
  const float south = how.at->y - at.y;
  const float distance = std::hypot(east, south);
  if (!(distance < range)) return {};
  const float rightward = (east * std::cos(heading) + south * std::sin(heading)) * (mirrored ? -1.F : 1.F);
  const float nearness = 1 - distance / range;
  const Gains panned = Gains::panned(how.gain * nearness * std::sqrt(nearness),
                                     widest_pan * rightward / std::max(distance, near_blocks));
  return {panned.left * ears.left, panned.right * ears.right};
}

}  // namespace clew::audio
