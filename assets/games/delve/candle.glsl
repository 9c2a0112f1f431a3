// The map in a pool of candlelight. inputs[0] is the flame's place in the picture, and the picture's size in reaches of
// the light; inputs[1] is the brightness.
#include "shaders/flat.glsl"

#ifndef VERTEX
const vec3 lit = vec3(1.08, 1.0, 0.86);
const vec3 dim = vec3(0.68, 0.6, 0.56);

void main() {
  vec2 away = (source - inputs[0].xy) * inputs[0].zw;
  float light = 1.0 / (1.0 + dot(away, away));
  result = vec4(texture(picture, source).rgb * mix(dim, lit, light) * inputs[1].rgb, 1.0);
}
#endif
