// Shapes, pictures and text.
#include "shaders/flat.glsl"

#ifndef VERTEX
void main() { result = texture(picture, source) * ink; }
#endif
