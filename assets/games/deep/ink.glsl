// Ink that billows in a ring round a point. `picture` is cloudy noise that repeats.
#include "shaders/flat.glsl"

#ifndef VERTEX
#define place inputs[0]       // of what is drawn, from the ring's middle, and its size
#define billows inputs[1].xy  // where in the noise this ink lies
#define inner inputs[1].z
#define outer inputs[1].w
#define sepia inputs[2].rgb
#define thickness inputs[2].a
#define sheen inputs[3].rgb
#define age inputs[3].a

void main() {
  vec2 at = place.xy + source * place.zw;
  float far = length(at);
  vec2 swirl = texture(picture, at * 0.075 + billows).rg - 0.5;
  vec3 cloud = texture(picture, at * 0.16 + swirl * (0.42 + 0.35 * age) + billows.yx).rgb;
  float depth = min(min(far - inner, outer - far) + (cloud.b - 0.5) * 2.6, 1.0);
  float cover = smoothstep(0.0, 0.3, depth) * smoothstep(-0.12, 0.2, thickness - cloud.r);
  float fold = 1.0 - smoothstep(0.0, 0.09, abs(cloud.g - 0.5));
  float lit = (0.45 * fold * cloud.r + 1.3 * smoothstep(0.4, 0.9, cloud.b)) / (1.2 + 0.03 * far * far) + 2.4 * cover * (1.0 - cover);
  result = vec4(mix(sepia, sheen, min(lit, 1.0)), 1.0) * cover * 0.97;
}
#endif
