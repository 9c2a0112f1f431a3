// Glows, particles and contact shadows in the world.
#include "shaders/world.glsl"

between vec2 source;
between vec4 ink;

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec2 in_source;
layout(location = 2) in vec4 in_ink;

void main() {
  source = in_source;
  ink = in_ink;
  gl_Position = view_projection * vec4(in_position, 1.0);
}
#else
uniform sampler2D picture;
out vec4 result;

void main() { result = texture(picture, source) * ink; }
#endif
