// Stretches the world over the screen. Its alpha is not its opacity: see figure.glsl.
#include "shaders/flat.glsl"

#ifndef VERTEX
void main() { result = vec4(texture(picture, source).rgb, 1.0); }
#endif
