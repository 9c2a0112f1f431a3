// A mesh's vertex, and where it stands in the world once its joint has moved.
#include "shaders/world.glsl"

#ifdef JOINTED
uniform vec4 dyes[4];  // the first is white, with the figure's opacity
uniform vec4 flash;
#else
const vec4 dyes[4] = vec4[4](vec4(1.0), vec4(1.0), vec4(1.0), vec4(1.0));
const vec4 flash = vec4(0.0);
#endif

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec3 in_detail;
layout(location = 3) in vec4 in_colour;

#ifdef JOINTED
uniform vec4 joints[96];

void stand(out vec3 place, out vec3 normal) {
  int first = int(in_detail.z) * 3;
  mat3x4 rows = mat3x4(joints[first], joints[first + 1], joints[first + 2]);
  place = vec4(in_position, 1.0) * rows;
  normal = normalize(vec4(in_normal, 0.0) * rows);
  gl_Position = view_projection * vec4(place, 1.0);
}
#else
void stand(out vec3 place, out vec3 normal) {
  place = in_position;
  normal = in_normal;
  gl_Position = view_projection * vec4(place, 1.0);
}
#endif
#else
out vec4 result;
#endif
