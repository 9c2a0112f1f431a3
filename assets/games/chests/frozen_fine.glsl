// The same as frozen.glsl, with grit.
#define FINE
#include "games/chests/frozen.glsl"
