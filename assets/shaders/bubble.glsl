// A see-through sphere that shows at its rim, with ripples running down it.
#include "shaders/solid.glsl"

uniform vec4 ball;  // its centre and radius
uniform vec4 ink;

between float towards;
between float height;

#ifdef VERTEX
void main() {
  vec3 place = ball.xyz + in_position * ball.w;
  towards = dot(in_normal, normalize(eye.xyz - place));
  height = in_position.y;
  gl_Position = view_projection * vec4(place, 1.0);
}
#else
void main() {
  float edge = 1.0 - abs(towards);
  float ripple = smoothstep(0.36, 0.5, abs(fract(height * 3.5 + eye.w * 4.0) - 0.5));
  result = vec4(ink.rgb, 0.8) * ink.a * (0.02 + edge * edge * 1.2 + ripple * 0.2);
}
#endif
