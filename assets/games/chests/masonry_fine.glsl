// Stonework with grit on it, for a machine that can spare another texture read.
#define FINE
#include "games/chests/masonry.glsl"
