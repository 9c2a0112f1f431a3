// Stretches the world over the screen. A software renderer has a fast path for a shader that only samples.
#include "shaders/flat.glsl"

#ifndef VERTEX
void main() { result = texture(picture, source); }
#endif
