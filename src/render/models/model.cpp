#include "render/models/model.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::render {
namespace {

Vec3 sample(const Track& track, float phase, bool loops) {
  phase -= track.lag;
  if (track.keys.empty()) return track.swing * std::sin(tau * track.cycles * phase);
  phase = loops ? glm::fract(phase) : phase;
  const auto next = std::ranges::upper_bound(track.keys, phase, {}, &Key::phase);
  const Key first = track.keys.front();
  const Key last = track.keys.back();
  const Key before = next != track.keys.begin() ? *(next - 1) : Key{last.phase - 1, (loops ? last : first).value};
  const Key after = next != track.keys.end() ? *next : Key{first.phase + 1, (loops ? first : last).value};
  if (after.phase <= before.phase) return before.value;
  return glm::mix(before.value, after.value, ease(progress(phase, before.phase, after.phase)));
}

}  // namespace

void Model::make_meshes() {
  mesh = Mesh(geometry);
  coarse_mesh = Mesh(coarse_geometry);
}

size_t Model::joint(std::string_view name) const {
  const auto found = std::ranges::find(joints, name, &Joint::name);
  if (found == joints.end()) throw Error("the model has no joint " + in_quotes(name));
  return static_cast<size_t>(found - joints.begin());
}

const Clip& Model::clip(std::string_view name) const {
  const auto found = clips.find(name);
  if (found == clips.end()) throw Error("the model has no clip " + in_quotes(name));
  return found->second;
}

Pose& Pose::add(const Clip& clip, float phase, float weight) {
  if (!clip.loops) phase = saturate(phase);
  for (const Track& track : clip.tracks) at(track.joint, track.channel) += sample(track, phase, clip.loops) * weight;
  return *this;
}

void Pose::follow(const Pose& target, float rate, float dt) {
  const float share = 1 - std::exp(-rate * dt);
  for (size_t joint = 0; joint < most_joints; ++joint) {
    for (const Channel channel : every<Channel>) {
      at(joint, channel) = glm::mix(at(joint, channel), target.joints_[joint][index_of(channel)], share);
    }
  }
}

std::array<Mat4, most_joints> Pose::transforms(const Model& model, const Mat4& place) const {
  std::array<Mat4, most_joints> world{place};
  for (size_t index = 0; index < model.joints.size(); ++index) {
    const Joint& joint = model.joints[index];
    const auto& [move, turn, grow] = joints_[index];
    Mat4 local = turned(turn);
    for (int axis = 0; axis < 3; ++axis) local[axis] *= std::max(1 + grow[axis], 1e-4F);
    local[3] = Vec4(joint.pivot + move - Vec3(local * Vec4(joint.pivot, 0)), 1);
    world[index] = world[joint.parent] * local;
  }
  return world;
}

}  // namespace clew::render
