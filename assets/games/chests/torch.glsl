// The hand-held torch. inputs[0] is its place and inputs[1] its colour. inputs[2].x is how coarse the tiles are.
#include "shaders/solid.glsl"

// A software renderer loads a uniform afresh for every eight pixels, and is quicker to be handed it by the vertices.
between vec3 flame;
between float carry;  // how much further the brightness setting lets the light reach
between float coarseness;
between vec3 darkness;

#ifdef VERTEX
void hand_on_torch() {
  flame = inputs[1].rgb;
  carry = to_sun.w * to_sun.w;
  coarseness = inputs[2].x;
  darkness = fog_colour.rgb;
}
#endif

// Of a surface this far away, squared. It grows no brighter within arm's length, where it would bleach the stone.
float torch_reach(float squared) {
  float far = max(squared, 1.1) / carry;
  return 2.9 / (1.2 + far * far * 0.62);
}

// The way that the player looks.
vec3 gaze() { return vec3(view_projection[0][3], view_projection[1][3], view_projection[2][3]); }

// The light pools in the middle of the view. `ahead` is 1 there, and less to the sides.
float torch_pool(float ahead) { return 0.2 + 1.0 * ahead * ahead * ahead * ahead; }

// Bright light bends towards white, where it would otherwise clip.
vec3 developed(vec3 colour) {
  colour = min(colour, 1.66);
  return colour * (1.2 - 0.36 * colour);
}
