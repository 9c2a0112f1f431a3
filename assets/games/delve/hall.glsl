// The hall behind a fight. inputs[0] is its light.
#include "shaders/flat.glsl"

#ifndef VERTEX
void main() { result = vec4(texture(picture, source).rgb * inputs[0].rgb, 1.0); }
#endif
