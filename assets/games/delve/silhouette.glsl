// A picture's shape, filled with its tint.
#include "shaders/flat.glsl"

#ifndef VERTEX
void main() { result = ink * texture(picture, source).a; }
#endif
