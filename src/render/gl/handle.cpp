#include "render/gl/handle.hpp"

#include <GLES3/gl3.h>

namespace clew::render {

Handle::Handle(Kind kind) : kind_(kind) {
  switch (kind) {
    case Kind::texture: glGenTextures(1, &id_); break;
    case Kind::buffer: glGenBuffers(1, &id_); break;
    case Kind::vertex_array: glGenVertexArrays(1, &id_); break;
    case Kind::framebuffer: glGenFramebuffers(1, &id_); break;
    case Kind::renderbuffer: glGenRenderbuffers(1, &id_); break;
    case Kind::program: id_ = glCreateProgram(); break;
  }
}

Handle::~Handle() {
  if (id_ == 0) return;
  switch (kind_) {
    case Kind::texture: glDeleteTextures(1, &id_); break;
    case Kind::buffer: glDeleteBuffers(1, &id_); break;
    case Kind::vertex_array: glDeleteVertexArrays(1, &id_); break;
    case Kind::framebuffer: glDeleteFramebuffers(1, &id_); break;
    case Kind::renderbuffer: glDeleteRenderbuffers(1, &id_); break;
    case Kind::program: glDeleteProgram(id_); break;
  }
}

}  // namespace clew::render
