// Which OpenGL the context speaks.
#pragma once

namespace clew::render {

/// True for OpenGL ES 3.0 and WebGL 2, and false for OpenGL 3.3 core.
bool is_gl_es();

}  // namespace clew::render
