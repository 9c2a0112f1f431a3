// Stretches the world over the screen.
#include "shaders/flat.glsl"

#ifndef VERTEX
void main() { result = texture(picture, source); }
#endif
