// Stonework in relief. The tiles are laid by place in the world, so that they run on from one face to the next.
// inputs[3] is the light that comes out of the lowest joints.
#include "games/chests/torch.glsl"

between vec2 source;
between vec2 in_grid;
between vec3 to_torch;  // rightwards, downwards and out from the surface
between float clear;    // of fog
between float shade;
between float above;    // from -1 at the floor to 1 at the ceiling
between float ahead;    // how far along the gaze
between float layer;
between vec4 first;  // a: gloss
between vec3 second;
between vec4 all_round;  // a: the gain of lamps
between vec4 seepage;    // a: the time
#if defined(FLOODED) || defined(FROZEN)
between vec3 where;
#endif

#ifdef VERTEX
const float wall_height = 1.25;

void main() {
  vec3 place, normal;
  stand(place, normal);
  hand_on_torch();
  all_round = vec4(sky.rgb, lamp_gain());
  seepage = vec4(inputs[3].rgb, eye.w);
  bool level = abs(normal.y) > 0.99;
  vec3 right = level ? vec3(1.0, 0.0, 0.0) : normalize(vec3(normal.z, 0.0, -normal.x));
  vec3 down = cross(right, normal);
  source = vec2(dot(place, right), dot(place, down)) / (level ? 1.0 : wall_height);
  to_torch = (inputs[0].xyz - place) * mat3(right, down, normal);
  ahead = dot(place - inputs[0].xyz, gaze());
  above = level ? -0.6 * normal.y : place.y / wall_height * 2.0 - 1.0;
  in_grid = in_light_grid(place.xz + normal.xz * 0.2);
  clear = 1.0 - fog_at(place);
#if defined(FLOODED) || defined(FROZEN)
  where = place;
#endif
  layer = in_detail.z;
  first = vec4(in_colour.rgb, in_detail.x * 0.4);
  shade = in_colour.a;
  second = vec3(ivec3(in_detail.y) >> ivec3(16, 8, 0) & 255) / 255.0;
}
#else
uniform sampler2DArray picture;
// What the torch adds to stone of any colour, so that blue and green are warm beside it too.
const vec3 embers = vec3(0.16, 0.09, 0.0);
const float joint_level = 0.44;
const float grit_tile = 8.0;
const float grit_repeats = 3.0;

// Nearly a sine of so many turns, at a small part of a software renderer's cost for one.
vec2 wave(vec2 turns) {
  vec2 saw = fract(turns) * 2.0 - 1.0;
  return 4.0 * saw * (abs(saw) - 1.0);
}

void main() {
#ifdef FLOODED
  // Two trains of ripples bend the stone under the water, and gather the light where their crests meet.
  vec2 swell = wave(where.xz * 2.07 + 0.25 * wave(where.zx * 1.11 + seepage.a * 0.16) + seepage.a * vec2(0.27, -0.21));
  float under = clamp((0.07 + 0.006 * (swell.x + swell.y) - where.y) * 90.0, 0.0, 1.0);
  vec4 tile = texture(picture, vec3(source + swell * (0.012 * under), layer));
#else
  vec4 tile = texture(picture, vec3(source, layer));
#endif
  vec4 grid = texture(light_grid, in_grid);
  float squared = dot(to_torch, to_torch);
#ifdef FINE
  vec4 grit = texture(picture, vec3(source * grit_repeats, grit_tile));
  tile.ba += (grit.ba - 0.502) * 0.9;
  tile.r *= 0.45 + 0.69 * grit.r;
#endif
  // A step between joint and stone stays sharp however large the texels are. Far off, where they blend, it is left out.
  float joint = clamp((joint_level - tile.r) * 14.0, 0.0, 1.0);
  tile.r *= 1.0 - joint * max(0.45 - 0.1 * squared, 0.0);
  vec3 facing = normalize(vec3(tile.ba - 0.502, 0.2 * coarseness));
  float nearness = inversesqrt(squared);
  float towards = max(dot(facing, to_torch) * nearness, 0.0);
  float middling = 1.0 - above * above;
  // The torch is so near the eye that what faces it also glints.
  float glint = towards * towards;
  glint *= glint;
  glint *= glint;
  vec3 torch = flame * (torch_reach(squared) * torch_pool(ahead * nearness));
  vec3 lamps = grid.rgb * (all_round.a * max(facing.z + facing.y * above * 1.5, 0.0) * (0.25 + 0.85 * middling));
  // Lamps keep most of their own colour, or the exit's yellow would be green on slate.
  vec3 light = all_round.rgb + lamps * 0.4 + torch * (0.17 + 0.66 * towards);
  vec3 sheen = torch * (glint * glint * first.a + towards * embers) + lamps * 0.52;
  vec3 colour = mix(first.rgb, second, tile.g) * light + sheen;
  colour = developed(colour * (tile.r * shade * grid.a * (0.68 + 0.42 * middling)));
#ifdef FLOODED
  float crest = max(1.0 - abs(swell.x + swell.y) * 2.2, 0.0);
  colour = mix(colour, colour * vec3(0.3, 0.55, 0.6) + (torch * 0.5 + lamps) * vec3(0.1, 0.3, 0.42) * (0.5 + crest * crest), under);
#endif
#ifdef FROZEN
  // A sheet of ice, scored by long scratches, through which the floor shows faintly.
  float scratches = texture(picture, vec3(where.x * 0.3 + where.z * 0.2, (where.z - where.x) * 1.4, grit_tile)).r;
  vec3 ice = (all_round.rgb + torch * vec3(0.4, 0.72, 1.15) + lamps) * (scratches * scratches * 1.1);
  colour = mix(colour, developed(ice), 0.68 * step(where.y, 0.012));
#endif
  result = vec4(mix(darkness, colour + seepage.rgb * (joint * max(-0.1 - 1.3 * above, 0.0)), clear), 1.0);
}
#endif
