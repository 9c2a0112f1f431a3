#include "render/gl/dialect.hpp"

#include <GLES3/gl3.h>

#include <string_view>

namespace clew::render {

// A browser that has lost its context gives no version.
bool is_gl_es() {
  const auto* version = reinterpret_cast<const char*>(glGetString(GL_VERSION));
  return version == nullptr || std::string_view(version).starts_with("OpenGL ES");
}

}  // namespace clew::render
