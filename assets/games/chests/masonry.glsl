// Stonework in relief. The tiles are laid by place in the world, so that they run on from one face to the next.
#include "games/chests/torch.glsl"

between vec2 source;
between vec2 in_grid;
between vec3 to_torch;  // rightwards, downwards and out from the surface
between float clear;    // of fog
between float shade;
between float above;    // from -1 at the floor to 1 at the ceiling
flat between vec3 backwards;
flat between float layer;
flat between vec4 first;  // a: gloss
flat between vec3 second;

#ifdef VERTEX
// For each tile of masonry.svg: its colour where green is 0, with its gloss, and where green is 1.
const vec4 firsts[11] = vec4[11](
    vec4(0.68, 0.66, 0.60, 0.08), vec4(0.68, 0.68, 0.66, 0.25),   // ashlar
    vec4(0.88, 0.42, 0.31, 0.10), vec4(0.72, 0.42, 0.33, 0.20),   // brick
    vec4(0.36, 0.62, 1.00, 0.40), vec4(0.48, 0.72, 1.00, 0.60),   // slate
    vec4(0.72, 0.76, 0.74, 0.30), vec4(0.68, 0.72, 0.70, 0.50),   // rubble
    vec4(0.72, 0.76, 0.80, 0.05),                                 // dressed stone
    vec4(0.60, 0.42, 0.28, 0.10), vec4(0.60, 0.42, 0.28, 0.10));  // wood
const vec3 seconds[11] = vec3[11](
    vec3(0.60, 0.52, 0.44), vec3(0.54, 0.49, 0.45),
    vec3(0.58, 0.50, 0.48), vec3(0.48, 0.42, 0.42),
    vec3(0.42, 0.58, 0.82), vec3(0.40, 0.45, 0.68),
    vec3(0.36, 0.64, 0.24), vec3(0.36, 0.62, 0.26),
    vec3(0.62, 0.64, 0.64),
    vec3(0.40, 0.26, 0.20), vec3(0.40, 0.26, 0.20));
const float wall_height = 1.25;

void main() {
  vec3 place, normal;
  stand(place, normal);
  bool level = abs(normal.y) > 0.99;
  vec3 right = level ? vec3(1.0, 0.0, 0.0) : normalize(vec3(normal.z, 0.0, -normal.x));
  vec3 down = cross(right, normal);
  source = vec2(dot(place, right), dot(place, down)) / (level ? 1.0 : wall_height);
  to_torch = (inputs[0].xyz - place) * mat3(right, down, normal);
  backwards = -gaze() * mat3(right, down, normal);
  above = level ? 0.6 : place.y / wall_height * 2.0 - 1.0;
  in_grid = in_light_grid(place.xz + normal.xz * 0.2);
  clear = 1.0 - fog_at(place);
  shade = in_colour.g;
  layer = in_detail.z;
  vec3 tint = in_colour.rgb / in_colour.g;
  first = firsts[int(layer)] * vec4(tint, 1.0);
  second = seconds[int(layer)] * tint;
}
#else
uniform sampler2DArray picture;
// What the torch adds to stone of any colour, so that blue and green are warm beside it too.
const vec3 embers = vec3(0.16, 0.09, 0.0);

void main() {
  vec4 tile = texture(picture, vec3(source, layer));
  vec4 grid = texture(light_grid, in_grid);
  vec3 facing = normalize(vec3(tile.ba - 0.502, 0.2 * inputs[2].x));
  float squared = dot(to_torch, to_torch);
  vec3 way = to_torch * inversesqrt(squared);
  float towards = max(dot(facing, way), 0.0);
  float middling = 1.0 - above * above;
  // The torch is so near the eye that what faces it also glints.
  float glint = towards * towards;
  glint *= glint;
  glint *= glint;
  vec3 torch = inputs[1].rgb * (torch_reach(squared) * torch_pool(dot(way, backwards)));
  vec3 lamps = grid.rgb * (lamp_gain() * max(facing.z + facing.y * above * 1.5, 0.0) * (0.25 + 0.85 * middling));
  // Lamps keep most of their own colour, or the exit's yellow would be green on slate.
  vec3 light = sky.rgb + lamps * 0.4 + torch * (0.17 + 0.66 * towards);
  vec3 sheen = torch * (glint * glint * first.a * 0.4 + towards * embers) + lamps * 0.52;
  vec3 colour = mix(first.rgb, second, tile.g) * light + sheen;
  result = vec4(mix(fog_colour.rgb, developed(colour * (tile.r * shade * grid.a * (0.68 + 0.42 * middling))), clear), 1.0);
}
#endif
