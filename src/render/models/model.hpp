// A jointed model with its animations, and the poses that they put it in. docs/makers/drawing.md gives the file format.
#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/fields.hpp"
#include "render/gl/mesh.hpp"

namespace clew::render {

constexpr size_t most_joints = 32;

struct Joint {
  std::string name;
  /// Always earlier in the list. The first joint, "root", is its own.
  size_t parent = 0;
  Vec3 pivot{};
};

CLEW_ENUM(Channel, move, turn, grow)

struct Key {
  float phase;
  Vec3 value;
};

/// Either keys, or a sine wave of `swing` that runs `cycles` times in the clip.
struct Track {
  size_t joint = 0;
  Channel channel = Channel::move;
  std::vector<Key> keys;
  Vec3 swing{};
  float cycles = 1;
  float lag = 0;
};

struct Clip {
  float seconds = 1;
  bool loops = false;
  std::vector<Track> tracks;
};

/// How finely a model is built. A `coarse` one is for when it is small on the screen. A `distant` one is rougher still,
/// and has no outlines.
CLEW_ENUM(Grade, full, coarse, distant)

class Model {
 public:
  std::vector<Joint> joints{{"root"}};
  std::map<std::string, Clip, std::less<>> clips;
  std::array<Geometry, every<Grade>.size()> geometries;
  /// At rest.
  Box box;

  const Geometry& geometry(Grade grade = Grade::full) const { return geometries[index_of(grade)]; }
  /// Each is handed to GL when it is first asked for.
  const Mesh& mesh(Grade grade) const;

  /// Both throw an Error for a name that the model lacks.
  size_t joint(std::string_view name) const;
  const Clip& clip(std::string_view name) const;

 private:
  mutable std::array<Mesh, every<Grade>.size()> meshes_;
};

/// Needs no GL.
Model parse_model(std::string_view text, std::string_view file);

/// How far each joint is from rest. Clips add up, so that a walk and a wave can play together.
class Pose {
 public:
  /// `phase` runs from 0 to 1 through the clip.
  Pose& add(const Clip& clip, float phase, float weight = 1);
  Pose& play(const Clip& clip, float seconds, float weight = 1) { return add(clip, seconds / clip.seconds, weight); }

  /// Turns are in degrees. A growth of -1 hides the joint and all that hangs on it.
  Vec3& at(size_t joint, Channel channel) { return joints_[joint][index_of(channel)]; }

  /// Eases towards `target`, so that no change of clip snaps.
  void follow(const Pose& target, float rate, float dt);

  /// For each joint, from the model at rest to the world.
  std::array<Mat4, most_joints> transforms(const Model& model, const Mat4& place) const;

 private:
  std::array<std::array<Vec3, 3>, most_joints> joints_{};
};

}  // namespace clew::render
