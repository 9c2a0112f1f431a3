// What all 3D shaders share: the frame's camera, light and fog.
layout(std140) uniform Frame {
  mat4 view_projection;
  mat4 to_shadow;
  vec4 eye;  // w: the time in seconds
  vec4 sky;
  vec4 ground;
  vec4 to_sun;  // w: the brightness setting
  vec4 sun;
  vec4 rim;
  vec4 fog_colour;
  vec4 fog;         // its centre on the map, its start, and one over its depth
  vec4 light_area;  // the light grid's corner on the map, and one over its size
};
uniform vec4 inputs[8];
uniform sampler2D light_grid;

#ifdef SUN_SHADE
uniform vec4 ledge;  // x: the height of the wall tops, whose share of the sun is the light grid's green
#endif

float fog_at(vec3 place) { return smoothstep(0.0, 1.0, (distance(place.xz, fog.xy) - fog.z) * fog.w); }

vec3 ambient_on(vec3 normal) { return mix(ground.rgb, sky.rgb, normal.y * 0.5 + 0.5); }

vec2 in_light_grid(vec2 on_map) { return (on_map - light_area.xy) * light_area.zw; }

// The grid holds lamplight at half its strength.
float lamp_gain() { return 2.0 * to_sun.w; }

#if defined(SHADOWS) && !defined(VERTEX)
uniform sampler2DShadow shadow_map;

float sun_reaching(vec3 place, vec3 normal) {
  vec3 at = (to_shadow * vec4(place + normal * 0.035 + to_sun.xyz * 0.03, 1.0)).xyz * 0.5 + 0.5;
  const float blur = 1.1 / 2048.0;
  return (texture(shadow_map, at + vec3(blur, blur * 0.4, 0.0)) + texture(shadow_map, at - vec3(blur, blur * 0.4, 0.0)) +
          texture(shadow_map, at + vec3(-blur * 0.4, blur, 0.0)) + texture(shadow_map, at - vec3(-blur * 0.4, blur, 0.0))) / 4.0;
}
#endif
