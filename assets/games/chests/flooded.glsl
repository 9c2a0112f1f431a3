// Stonework under shallow water.
#define FLOODED
#include "games/chests/masonry.glsl"
