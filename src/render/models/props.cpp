#include "render/models/props.hpp"

#include <utility>

namespace clew::render {

void Props::add(const Model& model, const Mat4& place) {
  placed_.push_back({&model, place, model.box.transformed(place)});
  box_.take_in(placed_.back().box);
}

void Props::draw(Grade grade, const std::function<bool(const Box&)>& shows) const {
  int first = 0;
  int end = 0;
  int passed = 0;
  for (const Placed& prop : placed_) {
    const int start = std::exchange(passed, passed + prop.model->geometry(grade).triangles());
    if (!shows(prop.box)) continue;
    if (end == 0) first = start;
    end = passed;
  }
  mesh(grade).draw(first, end);
}

const Mesh& Props::mesh(Grade grade) const {
  std::optional<Mesh>& mesh = meshes_[index_of(grade)];
  if (mesh) return *mesh;
  Geometry merged;
  for (const Placed& it : placed_) merged.add(it.model->geometry(grade), it.place);
  return mesh.emplace(merged);
}

}  // namespace clew::render
