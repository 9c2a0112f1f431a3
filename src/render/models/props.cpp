#include "render/models/props.hpp"

#include <utility>

namespace clew::render {

void Props::add(const Model& model, const Mat4& place) {
  placed_.push_back({&model, place, model.mesh.box().transformed(place)});
  box_.take_in(placed_.back().box);
}

void Props::draw(bool coarse, const std::function<bool(const Box&)>& shows) const {
  int first = 0;
  int end = 0;
  int passed = 0;
  for (const Placed& prop : placed_) {
    const int start = std::exchange(passed, passed + (coarse ? prop.model->coarse_mesh : prop.model->mesh).triangles());
    if (!shows(prop.box)) continue;
    if (end == 0) first = start;
    end = passed;
  }
  mesh(coarse).draw(first, end);
}

const Mesh& Props::mesh(bool coarse) const {
  std::optional<Mesh>& mesh = meshes_[coarse ? 1 : 0];
  if (mesh) return *mesh;
  Geometry merged;
  for (const Placed& it : placed_) merged.add(coarse ? it.model->coarse_geometry : it.model->geometry, it.place);
  return mesh.emplace(merged);
}

}  // namespace clew::render
