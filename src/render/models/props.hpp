// Models at rest, merged into one mesh in the world's own coordinates so that they are one draw call.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "render/models/model.hpp"

namespace clew::render {

class Props {
 public:
  /// `model` must outlive this.
  void add(const Model& model, const Mat4& place);

  bool empty() const { return placed_.empty(); }
  const Box& box() const { return box_; }
  /// From the first prop whose box `shows` to the last.
  void draw(Grade grade, const std::function<bool(const Box&)>& shows) const;

 private:
  struct Placed {
    const Model* model;
    Mat4 place;
    Box box;
  };

  /// Each is merged when it is first asked for.
  const Mesh& mesh(Grade grade) const;

  std::vector<Placed> placed_;
  Box box_;
  mutable std::array<std::optional<Mesh>, every<Grade>.size()> meshes_;
};

}  // namespace clew::render
