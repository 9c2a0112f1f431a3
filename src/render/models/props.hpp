// Models at rest, merged into one mesh in the world's own coordinates so that they are one draw call.
#pragma once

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
  /// Each is merged when it is first asked for.
  const Mesh& mesh(bool coarse) const;

 private:
  std::vector<std::pair<const Model*, Mat4>> placed_;
  Box box_;
  mutable std::array<std::optional<Mesh>, 2> meshes_;
};

}  // namespace clew::render
