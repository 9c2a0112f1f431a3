// Shapes, pictures and text.
#include "shaders/flat.glsl"

#ifndef VERTEX
#ifdef PLAIN
void main() { result = ink; }
#else
void main() { result = texture(picture, source) * ink; }
#endif
#endif
