// Textured walls and floors. All that can be is worked out for each vertex, since pixels are the cost.
#include "shaders/solid.glsl"

between vec3 source;
between vec2 in_grid;
between vec3 daylight;
between vec3 lamp_share;
between float fogged;
#ifdef SHADOWS
between vec3 place;
between vec3 normal;
between vec3 sunlight;
#endif

#ifdef VERTEX
void main() {
#ifndef SHADOWS
  vec3 place, normal, sunlight;
#endif
  stand(place, normal);
  source = in_detail;
  // A wall takes the light of the floor at its foot.
  in_grid = in_light_grid(place.xz + normal.xz * 0.2);
  sunlight = in_colour.rgb * sun.rgb * max(dot(normal, to_sun.xyz), 0.0);
  daylight = in_colour.rgb * (ambient_on(normal) + in_colour.a);
#ifndef SHADOWS
  daylight += sunlight * 0.85;
#endif
  lamp_share = in_colour.rgb * lamp_gain();
  fogged = fog_at(place);
}
#elif defined(DEPTH_ONLY)
void main() { result = vec4(1.0); }
#else
uniform sampler2DArray picture;

void main() {
  vec4 lamps = texture(light_grid, in_grid);
  vec3 light = daylight + lamp_share * lamps.rgb;
#ifdef SHADOWS
  light += sunlight * sun_reaching(place, normal);
#endif
  result = vec4(mix(texture(picture, source).rgb * light * lamps.a, fog_colour.rgb, fogged), 1.0);
}
#endif
