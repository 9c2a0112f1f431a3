// The same as flooded.glsl, with grit.
#define FINE
#include "games/chests/flooded.glsl"
