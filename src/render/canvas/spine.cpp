#include "render/canvas/spine.hpp"

#include <algorithm>
#include <array>

namespace clew::render {
namespace {

constexpr int links_in_a_limb = 5;
/// In pixels. Shorter links show no more of a curve, and a software renderer pays for each as for a large one.
constexpr float shortest_link = 8;

/// One unit long, across the chain at a joint.
Vec2 side_at(std::span<const Vec2> joints, size_t index) {
  const Vec2 run = joints[std::min(index + 1, joints.size() - 1)] - joints[index > 0 ? index - 1 : 0];
  return Vec2(run.y, -run.x) / std::max(glm::length(run), 1e-6F);
}

}  // namespace

Spine::Spine(Vec2 head, float heading, float length, int links) : link_(length / links) {
  for (int joint = 0; joint <= links; ++joint) joints_.push_back(head - along(heading) * (link_ * joint));
}

void Spine::tow(Vec2 head, float heading, float dt, float stiffness, float sharpest) {
  const float kept = std::exp(-stiffness * dt);
  joints_.front() = head;
  for (size_t index = 1; index < joints_.size(); ++index) {
    const float bend = std::remainder(heading_of(joints_[index - 1] - joints_[index]) - heading, tau);
    heading += std::clamp(bend * kept, -sharpest, sharpest);
    joints_[index] = joints_[index - 1] - along(heading) * link_;
  }
}

Joints Spine::rippled(float height, float waves, float phase) const {
  Joints moved = joints_;
  for (size_t index = 1; index < moved.size(); ++index) {
    const float share = static_cast<float>(index) / (moved.size() - 1);
    moved[index] += side_at(joints_, index) * (height * share * std::sin(share * waves * tau - phase));
  }
  return moved;
}

Joints limb(Vec2 root, float heading, float length, float curl, float sway, float phase) {
  Joints joints{root};
  for (int link = 0; link < links_in_a_limb; ++link) {
    const float share = (link + 1.F) / links_in_a_limb;
    const float turn = curl * share * share + sway * share * std::sin(phase - share * pi);
    joints.push_back(joints.back() + along(heading + turn) * (length / links_in_a_limb));
  }
  return joints;
}

void draw_bent(Canvas& canvas, const Picture& picture, std::span<const Vec2> joints, float width,
               const std::function<Colour(Vec2)>& tint) {
  const size_t links = joints.size() - 1;
  const float pixels = glm::distance(joints[0], joints[1]) * links * canvas.pixels_per_unit();
  const size_t drawn = std::clamp<size_t>(std::lround(pixels / shortest_link), 1, links);
  std::array<Spot, 2> last;
  for (size_t step = 0; step <= drawn; ++step) {
    const size_t index = (step * links + drawn / 2) / drawn;
    const Vec2 side = side_at(joints, index) * (width / 2);
    const Colour colour = tint(joints[index]);
    const float down = static_cast<float>(index) / links;
    const std::array next{Spot{joints[index] - side, colour, {0, down}}, Spot{joints[index] + side, colour, {1, down}}};
    if (index > 0) canvas.triangles(std::array{last[0], last[1], next[1], last[0], next[1], next[0]}, picture);
    last = next;
  }
}

}  // namespace clew::render
