// Lights the painted sea floor. extra0 is the light, as stage::FlatLight stores it, and extra1 the caustics.
// Without LIT no light falls here. RELIEF adds what a software renderer cannot afford.
#include "shaders/flat.glsl"

#ifndef VERTEX
uniform sampler2D extra0;
uniform sampler2D extra1;

#define piece inputs[0]       // its place and size
#define light_map inputs[1]   // from a place to the light's texture: a scale and an offset
#define lantern inputs[2].xy
#define sight inputs[2].z
#define time inputs[2].w
#define abyss inputs[3].rgb
#define exposure inputs[3].a
#define drift inputs[4]       // of the caustics and of the rays

const vec3 dusk = vec3(0.16, 0.33, 0.52);
const vec3 gloom = vec3(0.0, 0.03, 0.085);
const vec3 haze = vec3(0.05, 0.08, 0.11);

void main() {
  vec2 at = piece.xy + source * piece.zw;
  vec4 ground = texture(picture, source);
  vec2 away = at - lantern;
  float far = length(away) + 0.001;
  float rock = clamp(ground.a * 5.0 - 1.0, 0.0, 1.0);
  float relief = 1.0;
  vec3 colour = vec3(0.0);

#ifdef LIT
  vec3 light = texture(extra0, at * light_map.xy + light_map.zw).rgb;
  light *= light * 3.0;
  vec3 net = texture(extra1, at * 0.21 + drift.xy).rgb;
#ifdef RELIEF
  away /= far;
  float slope = ground.a - texture(picture, source - away * 0.03 / piece.zw).a;
  relief = clamp(1.0 + slope * 4.5, 0.4, 1.9);
  float caustic = texture(extra1, at * 0.21 + net.b * 0.05 - drift.yx).g * 0.55 + net.r * 0.45;
  float rays = 0.3 + 1.7 * texture(extra1, away * 0.45 + drift.zw).b;
#else
  float caustic = mix(net.r, net.g, abs(fract(net.b + time * 0.2) * 2.0 - 1.0)) * 0.9;
  float rays = 1.1;
#endif
  colour = light * (ground.rgb * (relief * (1.1 - 0.2 * rock) + caustic * (2.6 - 2.2 * rock)) + haze * rays * (1.0 - rock));
#endif

  // Near the fish the reef wakes and glows by itself, in slow rings.
  float near = smoothstep(0.0, 0.42, 1.0 - far / sight);
  float brightest = max(ground.r, max(ground.g, ground.b));
  float ring = abs(fract(far * 0.22 - time * 0.2) * 2.0 - 1.0);
  float glow = brightest * brightest * brightest * (1.1 + 1.7 * ring * ring);
  colour += ground.rgb * mix(gloom, dusk * relief + glow, rock) * near;

  // Bright light is held back by its strongest part, which keeps its hue. All of it stays under the bloom's threshold.
  colour *= exposure;
  float most = max(colour.r, max(colour.g, colour.b));
  result = vec4(abyss + colour * inversesqrt(1.0 + (1.45 + 0.5 * rock) * most * most), 1.0);
}
#endif
