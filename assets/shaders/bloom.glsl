// With BRIGHT, keeps what shines; without it, blurs along inputs[0].xy.
#include "shaders/flat.glsl"

#ifndef VERTEX
vec3 at(vec2 offset) { return texture(picture, source + offset * inputs[0].xy).rgb; }

void main() {
#ifdef BRIGHT
  vec3 colour = (at(vec2(-1.0, -1.0)) + at(vec2(1.0, -1.0)) + at(vec2(-1.0, 1.0)) + at(vec2(1.0, 1.0))) / 4.0;
  colour *= smoothstep(0.72, 1.0, max(colour.r, max(colour.g, colour.b)));
#else
  vec3 colour = at(vec2(0.0)) * 0.12;
  colour += (at(vec2(1.5)) + at(vec2(-1.5))) * 0.2 + (at(vec2(3.5)) + at(vec2(-3.5))) * 0.135;
  colour += (at(vec2(5.5)) + at(vec2(-5.5))) * 0.073 + (at(vec2(7.5)) + at(vec2(-7.5))) * 0.032;
#endif
  result = vec4(colour, 1.0);
}
#endif
