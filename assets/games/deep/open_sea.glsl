// The far water beyond the lantern's reach, with shafts of light from above. `picture` is cloudy noise that repeats.
#include "shaders/flat.glsl"

#ifndef VERTEX
#define place inputs[0]  // of what is drawn, from the lantern, and its size
#define lantern inputs[1].xy
#define sight inputs[1].z
#define time inputs[1].w
#define water inputs[2].rgb

void main() {
  vec2 away = place.xy + source * place.zw;
  vec2 at = away + lantern * 0.25;
  float shaft = texture(picture, vec2((at.x + at.y * 0.35) * 0.07 + time * 0.004, at.y * 0.012 - time * 0.006)).r;
  float beyond = clamp((length(away) - sight) * 0.5, 0.0, 1.0);
  result = vec4(water * beyond * (0.3 + shaft * shaft * (2.6 - 1.9 * source.y)), 0.0);
}
#endif
