#include "render/models/model.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::render {
namespace {

/// Any index will do: a loop's keys go round again, and another clip's first and last are held.
Key key_at(const Track& track, ptrdiff_t index, bool loops) {
  const ptrdiff_t count = std::ssize(track.keys);
  const ptrdiff_t laps = (index + 2 * count) / count - 2;
  const Key& key =
      track.keys[static_cast<size_t>(loops ? index - laps * count : std::clamp<ptrdiff_t>(index, 0, count - 1))];
  return {key.phase + static_cast<float>(laps), key.value};
}

/// A motion keeps its speed through a key that it passes, and rests only at one where it turns back or holds.
Vec3 slope_through(const Key& before, const Key& key, const Key& after) {
  constexpr float least = 1e-6F;
  const Vec3 in = (key.value - before.value) / std::max(key.phase - before.phase, least);
  const Vec3 out = (after.value - key.value) / std::max(after.phase - key.phase, least);
  return 2.F * glm::sign(in) * glm::max(in * out, 0.F) / (glm::abs(in + out) + least);
}

Vec3 sample(const Track& track, float phase, bool loops) {
  phase -= track.lag;
  if (track.keys.empty()) return track.swing * std::sin(tau * track.cycles * phase);
  if (track.keys.size() == 1) return track.keys.front().value;
  phase = loops ? glm::fract(phase) : phase;
  const ptrdiff_t next = std::ranges::upper_bound(track.keys, phase, {}, &Key::phase) - track.keys.begin();
  const Key before = key_at(track, next - 1, loops);
  const Key after = key_at(track, next, loops);
  if (after.phase <= before.phase) return before.value;
  const float share = progress(phase, before.phase, after.phase);
  const Vec3 leaving = slope_through(key_at(track, next - 2, loops), before, after);
  const Vec3 arriving = slope_through(before, after, key_at(track, next + 1, loops));
  return glm::mix(before.value, after.value, ease(share)) +
         (leaving * (1 - share) - arriving * share) * (share * (1 - share) * (after.phase - before.phase));
}

}  // namespace

const Mesh& Model::mesh(Grade grade) const {
  Mesh& mesh = meshes_[index_of(grade)];
  if (mesh.empty()) mesh = Mesh(geometry(grade));
  return mesh;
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
