#include "render/models/props.hpp"

namespace clew::render {

void Props::add(const Model& model, const Mat4& place) {
  box_.take_in(model.mesh.box().transformed(place));
  placed_.emplace_back(&model, place);
}

const Mesh& Props::mesh(bool coarse) const {
  std::optional<Mesh>& mesh = meshes_[coarse ? 1 : 0];
  if (mesh) return *mesh;
  Geometry merged;
  for (const auto& [model, place] : placed_) merged.add(coarse ? model->coarse_geometry : model->geometry, place);
  return mesh.emplace(merged);
}

}  // namespace clew::render
