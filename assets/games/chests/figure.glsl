// Chests, landmarks and litter by torchlight. Dye 2 marks wood, which takes its grain; all else is mottled like stone.
#include "games/chests/torch.glsl"

between vec3 to_torch;
between float ahead;  // how far along the gaze
between vec3 normal;
between vec2 source;
between vec4 fill;  // the light from all round and from lamps; a: how clear of fog it is
between vec4 paint;    // a: gloss
between vec2 surface;  // its tile of masonry.svg, and its glow

#ifdef VERTEX
const float stone_tile = 8.0;
const float wood_tile = 9.0;

void main() {
  vec3 place;
  stand(place, normal);
  hand_on_torch();
  to_torch = inputs[0].xyz - place;
  ahead = dot(to_torch, gaze());
  source = (in_position.xy + in_position.z * vec2(0.3, 0.8)) * 1.7;
  paint = vec4(in_colour.rgb * dyes[int(in_detail.y)].rgb, in_detail.x);
  surface = vec2(in_detail.y == 2.0 ? wood_tile : stone_tile, in_colour.a);
  vec3 lamps = textureLod(light_grid, in_light_grid(place.xz + normal.xz * 0.2), 0.0).rgb * lamp_gain();
  fill = vec4(ambient_on(normal) + lamps * (0.5 + 0.4 * normal.y - 0.2 * abs(dot(normal, gaze()))), 1.0 - fog_at(place));
}
#else
uniform sampler2DArray extra0;

void main() {
  vec4 tile = texture(extra0, vec3(source, surface.x));
  vec3 facing = normalize(normal + vec3(tile.b - 0.5, 0.5 - tile.a, 0.0) * (1.5 / coarseness));
  float squared = dot(to_torch, to_torch);
  float nearness = inversesqrt(squared);
  float towards = max(dot(facing, to_torch) * nearness, 0.0);
  vec3 torch = flame * (torch_reach(squared * 0.7 + 0.9) * torch_pool(ahead * nearness));
  vec3 lit = paint.rgb * (fill.rgb + torch * (0.22 + 0.85 * towards * towards)) + torch * (pow(towards, 18.0) * paint.a * 0.5);
  vec3 colour = mix(developed(lit * tile.r * 1.15), paint.rgb * (0.85 + 0.3 * towards), surface.y);
  // What glows shows further into the dark.
  result = vec4(mix(darkness, colour, min(fill.a * (1.0 + 5.0 * surface.y), 1.0)), 1.0);
}
#endif
