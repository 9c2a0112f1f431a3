// Paints a piece of the sea floor, once: sand and rock as colour, and their height as alpha.
// `picture` has a texel for each block, white for rock. inputs[0] is the piece's place and size.
#include "shaders/flat.glsl"

#ifndef VERTEX
#define pale_sand inputs[1].rgb
#define dark_sand inputs[2].rgb
#define slate inputs[3].rgb
#define plum inputs[4].rgb
#define moss inputs[5].rgb
#define planks inputs[6].x
#define embers inputs[6].y

const vec3 ember = vec3(0.75, 0.1, 0.12);
const float corner = 0.04;

vec2 hash(vec2 cell) {
  vec3 p = fract(cell.xyx * vec3(0.1031, 0.1030, 0.0973));
  p += dot(p, p.yzx + 33.33);
  return fract((p.xx + p.yz) * p.zy);
}

vec2 noise(vec2 at) {
  vec2 cell = floor(at);
  vec2 t = smoothstep(0.0, 1.0, at - cell);
  return mix(mix(hash(cell), hash(cell + vec2(1, 0)), t.x), mix(hash(cell + vec2(0, 1)), hash(cell + 1.0), t.x), t.y);
}

bool is_rock(vec2 block) {
  return texelFetch(picture, clamp(ivec2(block) + 1, ivec2(0), textureSize(picture, 0) - 1), 0).r > 0.5;
}

// How far inside the rock a place is, up to half a block; negative in the water.
float depth_in_rock(vec2 at) {
  vec2 block = floor(at + 0.5);
  vec2 side = step(block, at) * 2.0 - 1.0;
  vec2 gap = 0.5 - abs(at - block);
  bool here = is_rock(block);
  bool across = is_rock(block + vec2(side.x, 0)) != here;
  bool down = is_rock(block + vec2(0, side.y)) != here;
  float far = is_rock(block + side) != here ? min(length(gap), 0.5) : 0.5;
  if (across) far = gap.x;
  if (down) far = gap.y;
  if (across && down) far = corner - length(max(corner - gap, 0.0)) + max(min(gap.x, gap.y) - corner, 0.0);
  return here ? far : -far;
}

// Boulders: the distance to the nearest one's middle, the distance to its edge, and a number of its own.
vec3 boulders(vec2 at) {
  vec2 home = floor(at);
  vec3 found = vec3(8.0, 8.0, 0.0);
  for (int index = 0; index < 9; ++index) {
    vec2 cell = home + vec2(index % 3, index / 3) - 1.0;
    vec2 own = hash(cell);
    float far = distance(at, cell + 0.1 + 0.8 * own);
    found = far < found.x ? vec3(far, found.x, own.x) : vec3(found.x, min(found.y, far), found.z);
  }
  return vec3(found.x, found.y - found.x, found.z);
}

// Planks, in the same three figures. Their grain stands in for the distance to the middle.
vec3 timbers(vec2 at, float grain) {
  float row = floor(at.y * 4.0 + 2.0);
  vec2 along = vec2(at.x * 0.7 + hash(vec2(row, 3.0)).x, at.y * 4.0 + 2.0);
  vec2 edge = (0.5 - abs(fract(along) - 0.5)) * vec2(7.0, 1.3);
  return vec3(0.15 + 0.6 * grain, min(edge.x, edge.y), hash(floor(along)).x);
}

void main() {
  vec2 at = inputs[0].xy + source * inputs[0].zw;
  vec2 broad = noise(at * 0.55);
  vec2 middling = noise(at * 3.1);
  vec2 fine = noise(at * 15.0);
  vec2 grain = hash(floor(at * 70.0));
  vec3 stone = planks > 0.5 ? timbers(at, noise(at * vec2(2.5, 46.0)).x) : boulders(at * 3.0 + middling * 0.5);
  float depth = depth_in_rock(at) + (0.42 - stone.x) * (0.11 - 0.08 * planks) + (fine.x - 0.5) * 0.012;

  float ripple = sin(dot(at, vec2(11.0, 19.0)) + middling.x * 3.5 + broad.y * 16.0);
  vec3 sand = mix(dark_sand, pale_sand, broad.x * 0.6 + middling.y * 0.4) * (0.93 + 0.05 * ripple + 0.12 * grain.x);
  sand *= mix(0.3, 1.0, smoothstep(0.0, 0.24, -depth));

  float dome = smoothstep(0.0, 0.3, stone.y) * (1.0 - 0.6 * stone.x * stone.x);
  float shoulder = smoothstep(0.0, 0.13, depth);
  vec3 rock = mix(slate, plum, smoothstep(0.25, 0.8, broad.y * 0.7 + stone.z * 0.3));
  rock = mix(rock, moss, smoothstep(0.56, 0.7, middling.y * 0.55 + broad.x * 0.3 + fine.y * 0.2));
  rock *= (0.45 + 0.65 * dome) * (0.8 + 0.3 * fine.x + 0.1 * grain.y);
  rock += ember * embers * (1.0 - smoothstep(0.0, 0.1, stone.y)) * smoothstep(0.3, 0.7, middling.x);
  rock += vec3(0.24, 0.33, 0.36) * (1.0 - smoothstep(0.015, 0.07, depth));

  result = mix(vec4(sand, 0.08 + 0.035 * ripple), vec4(rock, 0.42 + 0.16 * shoulder + 0.22 * dome + 0.05 * fine.x),
               smoothstep(-0.008, 0.008, depth));
}
#endif
