// A see-through sphere that shows at its rim, with ripples running down it.
#include "shaders/solid.glsl"

between float towards;
between float ripples;  // how many lie below this point
between vec4 tint;

#ifdef VERTEX
uniform vec4 ball;  // its centre and radius
uniform vec4 ink;

void main() {
  vec3 place = ball.xyz + in_position * ball.w;
  towards = dot(in_normal, normalize(eye.xyz - place));
  ripples = in_position.y * 3.5 + fract(eye.w * 4.0);
  tint = vec4(ink.rgb, 0.8) * ink.a;
  gl_Position = view_projection * vec4(place, 1.0);
}
#else
void main() {
  float edge = 1.0 - abs(towards);
  float ripple = smoothstep(0.36, 0.5, abs(fract(ripples) - 0.5));
  result = tint * (0.02 + edge * edge * 1.2 + ripple * 0.2);
}
#endif
