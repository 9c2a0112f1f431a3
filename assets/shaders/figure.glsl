// Models, in toon shading: a band of sunlight, a rim, and a hard highlight on what is glossy. With AFAR, whose
// triangles are a few pixels each, only the band's edge is found for each pixel.
#include "shaders/solid.glsl"

#ifdef AFAR
between vec4 unlit;  // a: how squarely it faces the sun
between vec3 sun_adds;
vec3 place, normal;
vec4 paint, fill;
float fogged, in_sun;
#else
between vec3 place;
between vec3 normal;
between vec4 paint;  // a: gloss
between vec4 fill;   // the light from all round and from lamps; a: glow
between float fogged;
between float in_sun;
#endif

float band(float to_the_sun) { return smoothstep(0.2, 0.3, to_the_sun); }

vec3 shaded(vec3 facing, float sunlit) {
  vec3 to_eye = normalize(eye.xyz - place);
  float towards = dot(facing, to_eye);
  float edge = (1.0 - smoothstep(0.34, 0.42, towards)) * step(0.0, towards) * (0.6 + 0.4 * facing.y);
  float glint = smoothstep(0.965, 0.975, dot(facing, normalize(to_eye + to_sun.xyz))) * paint.a;
  vec3 colour = paint.rgb * (fill.rgb + sun.rgb * sunlit + rim.rgb * edge) + glint;
  colour = mix(mix(colour, paint.rgb * (1.0 + 0.25 * towards), fill.a), flash.rgb, flash.a);
  return mix(colour, fog_colour.rgb, fogged);
}

#ifdef VERTEX
void main() {
  stand(place, normal);
  paint = vec4(in_colour.rgb * dyes[int(in_detail.y)].rgb, in_detail.x);
#ifdef SUN_SHADE
  // Shade climbs a figure only as far as the walls that cast it.
  vec2 reaching = textureLod(light_grid, in_light_grid(place.xz), 0.0).rg;
  in_sun = mix(0.3, 1.0, mix(reaching.r, 1.0, clamp(place.y / ledge.x, 0.0, 1.0)));
  vec3 lamps = vec3(0.0);
#else
  in_sun = 1.0;
  vec3 lamps = textureLod(light_grid, in_light_grid(place.xz + normal.xz * 0.3), 0.0).rgb * lamp_gain();
#endif
  fill = vec4(ambient_on(normal) + lamps * (0.7 + 0.2 * normal.y), in_colour.a);
  fogged = fog_at(place);
#ifdef AFAR
  // A highlight would spread over whole triangles.
  paint.a *= 0.3;
  unlit = vec4(shaded(normal, 0.0), dot(normal, to_sun.xyz));
  sun_adds = shaded(normal, in_sun) - unlit.rgb;
#endif
}
#elif defined(DEPTH_ONLY)
void main() { result = vec4(1.0); }
#elif defined(AFAR)
// What is opaque is not blended, and leaves no alpha, which is how a rim finds it.
void main() { result = vec4(unlit.rgb + sun_adds * band(unlit.a), float(dyes[0].a < 1.0)) * dyes[0].a; }
#else
void main() {
  vec3 facing = normalize(normal);
#ifdef SHADOWS
  float reaching = mix(0.25, 1.0, sun_reaching(place, facing));
#else
  float reaching = in_sun;
#endif
  result = vec4(shaded(facing, band(dot(facing, to_sun.xyz)) * reaching), 1.0) * dyes[0].a;
}
#endif
