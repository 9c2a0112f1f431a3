// Stonework with ice on its floor.
#define FROZEN
#include "games/chests/masonry.glsl"
