// The vertex stage of all that the canvas draws, and what its fragment stage is given.
between vec2 source;
between vec4 ink;  // multiplied by its alpha

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec2 in_source;
layout(location = 2) in vec4 in_ink;
uniform vec4 to_screen;

void main() {
  source = in_source;
  ink = in_ink;
  gl_Position = vec4(in_position.xy * to_screen.xy + to_screen.zw, 0.0, 1.0);
}
#else
uniform sampler2D picture;
uniform vec4 inputs[8];
out vec4 result;
#endif
