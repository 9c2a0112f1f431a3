// The vertex stage of all that the canvas draws, and what its fragment stage is given.
between vec2 source;
between vec4 ink;  // multiplied by its alpha
// A software renderer loads a uniform afresh for every eight pixels, and is quicker to be handed it by the vertices.
between vec4 handed[8];

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec2 in_source;
layout(location = 2) in vec4 in_ink;
uniform vec4 to_screen;
uniform vec4 inputs[8];

void main() {
  source = in_source;
  ink = in_ink;
  handed = inputs;
  gl_Position = vec4(in_position.xy * to_screen.xy + to_screen.zw, 0.0, 1.0);
}
#else
#define inputs handed
uniform sampler2D picture;
out vec4 result;
#endif
