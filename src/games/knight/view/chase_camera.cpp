#include "games/knight/view/chase_camera.hpp"

namespace clew::knight {
namespace {

struct Rigging {
  float behind;
  float height;
  float looks_ahead;
  float looks_up;
};

constexpr Rigging wide_rigging{2.9F, 3.7F, 1.85F, 0};
constexpr Rigging upright_rigging{2.5F, 4.5F, 1.2F, 0};
constexpr Rigging close_rigging{2.3F, 2.4F, 0, 0.65F};

}  // namespace

render::Camera chase_camera(Vec2 knight, float heading, float aspect, float nearness) {
  const float upright = progress(aspect, 1.3F, 0.6F);
  const auto measure = [&](float Rigging::*part) {
    return glm::mix(glm::mix(wide_rigging.*part, upright_rigging.*part, upright), close_rigging.*part, nearness);
  };
  const Vec2 ahead = along(heading);
  return {.eye = on_map(knight - ahead * measure(&Rigging::behind), measure(&Rigging::height)),
          .target = on_map(knight + ahead * measure(&Rigging::looks_ahead), measure(&Rigging::looks_up)),
          .field_of_view = 52,
          .near = 0.3F,
          .far = 24};
}

}  // namespace clew::knight
