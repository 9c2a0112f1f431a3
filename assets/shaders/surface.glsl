// Textured walls and floors. All that can be is worked out for each vertex, since pixels are the cost.
#include "shaders/solid.glsl"

between vec3 source;
between vec2 in_grid;
between vec3 daylight;
#ifdef SUN_SHADE
between float raised;  // from 0 on the floor to 1 at the wall tops
#else
between vec3 lamp_share;
#endif
between float fogged;
#ifdef SHADOWS
between vec3 place;
between vec3 normal;
#endif
#if defined(SHADOWS) || defined(SUN_SHADE)
between vec3 sunlight;
#endif

#ifdef VERTEX
void main() {
#ifndef SHADOWS
  vec3 place, normal;
#endif
  stand(place, normal);
  source = in_detail;
  daylight = in_colour.rgb * (ambient_on(normal) + in_colour.a);
#ifdef SUN_SHADE
  in_grid = in_light_grid(place.xz + normal.xz * 0.1);
  raised = min(place.y / ledge.x, 1.0);
  // A low sun still lights the floor well, or its long shadows would hardly show.
  sunlight = in_colour.rgb * sun.rgb * smoothstep(0.0, 0.6, dot(normal, to_sun.xyz));
#else
  // A wall takes the light of the floor at its foot.
  in_grid = in_light_grid(place.xz + normal.xz * 0.2);
  lamp_share = in_colour.rgb * lamp_gain();
  vec3 direct = in_colour.rgb * sun.rgb * max(dot(normal, to_sun.xyz), 0.0);
#ifdef SHADOWS
  sunlight = direct;
#else
  daylight += direct * 0.85;
#endif
#endif
  fogged = fog_at(place);
}
#elif defined(DEPTH_ONLY)
void main() { result = vec4(1.0); }
#else
uniform sampler2DArray picture;

void main() {
  vec4 grid = texture(light_grid, in_grid);
#ifdef SUN_SHADE
  vec3 light = daylight;
  float openness = mix(grid.a, 1.0, raised);
#else
  vec3 light = daylight + lamp_share * grid.rgb;
  float openness = grid.a;
#endif
#if defined(SHADOWS)
  light += sunlight * sun_reaching(place, normal);
#elif defined(SUN_SHADE)
  light += sunlight * mix(grid.r, grid.g, raised);
#endif
  result = vec4(mix(texture(picture, source).rgb * light * openness, fog_colour.rgb, fogged), 1.0);
}
#endif
