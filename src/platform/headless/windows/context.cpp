#include "platform/headless/context.hpp"

#include <SDL.h>
#include <glad/gl.h>

#include "core/error.hpp"

namespace clew::platform {
namespace {

/// A driver need keep no pixels for a hidden window, so whoever binds the screen is given a framebuffer instead.
void stand_in_for_screen(Size size) {
  static GLuint screen = 0;
  static PFNGLBINDFRAMEBUFFERPROC bind = nullptr;
  GLuint pixels = 0;
  glGenRenderbuffers(1, &pixels);
  glBindRenderbuffer(GL_RENDERBUFFER, pixels);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGB8, size.width, size.height);
  glGenFramebuffers(1, &screen);
  glBindFramebuffer(GL_FRAMEBUFFER, screen);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels);
  require(glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE,
          "the graphics driver cannot draw a picture of this size");
  bind = glBindFramebuffer;
  glBindFramebuffer = [](GLenum target, GLuint framebuffer) { bind(target, framebuffer == 0 ? screen : framebuffer); };
}

}  // namespace

std::shared_ptr<void> open_context(Size size) {
  // Ctrl+C is to end the command, and not to become an event that nothing reads.
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_InitSubSystem(SDL_INIT_VIDEO);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_Window* window = SDL_CreateWindow("Clew", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
  std::shared_ptr<void> held(SDL_GL_CreateContext(window), [window](SDL_GLContext context) {
    SDL_GL_DeleteContext(context);
    SDL_DestroyWindow(window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
  });
  const auto find = [](const char* name) { return reinterpret_cast<GLADapiproc>(SDL_GL_GetProcAddress(name)); };
  if (!held || gladLoadGL(find) < GLAD_MAKE_VERSION(3, 3))
    throw Error(std::string("cannot draw without OpenGL 3.3: ") + SDL_GetError());
  stand_in_for_screen(size);
  return held;
}

}  // namespace clew::platform
