#include "platform/headless/context.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>

#include "core/error.hpp"

namespace clew::platform {
namespace {

EGLDisplay open_display() {
  for (EGLDisplay display : {eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr),
                             eglGetDisplay(EGL_DEFAULT_DISPLAY)}) {
    if (display != EGL_NO_DISPLAY && eglInitialize(display, nullptr, nullptr) == EGL_TRUE) return display;
  }
  throw Error("cannot draw without a window here: EGL has no display; Mesa's drivers (libgl1-mesa-dri) provide one");
}

EGLConfig choose_config(EGLDisplay display, EGLint api_bit) {
  const std::array<EGLint, 11> wanted{EGL_SURFACE_TYPE,
                                      EGL_PBUFFER_BIT,
                                      EGL_RENDERABLE_TYPE,
                                      api_bit,
                                      EGL_RED_SIZE,
                                      8,
                                      EGL_GREEN_SIZE,
                                      8,
                                      EGL_BLUE_SIZE,
                                      8,
                                      EGL_NONE};
  // EGL lists deeper colours first.
  std::array<EGLConfig, 256> configs{};
  EGLint count = 0;
  eglChooseConfig(display, wanted.data(), configs.data(), configs.size(), &count);
  EGLConfig config = nullptr;
  for (EGLint index = 0, red_bits = 0; index < count && red_bits != 8; ++index) {
    config = configs[index];
    eglGetConfigAttrib(display, config, EGL_RED_SIZE, &red_bits);
  }
  return config;
}

}  // namespace

std::shared_ptr<void> open_context(Size size) {
  EGLDisplay display = open_display();
  for (const bool es : {true, false}) {
    eglBindAPI(es ? EGL_OPENGL_ES_API : EGL_OPENGL_API);
    EGLConfig config = choose_config(display, es ? EGL_OPENGL_ES3_BIT : EGL_OPENGL_BIT);
    // The core profile is EGL's default.
    const std::array<EGLint, 5> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, es ? 0 : 3, EGL_NONE};
    EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, version.data());
    if (context == EGL_NO_CONTEXT) continue;
    const std::array<EGLint, 5> shape{EGL_WIDTH, size.width, EGL_HEIGHT, size.height, EGL_NONE};
    EGLSurface surface = eglCreatePbufferSurface(display, config, shape.data());
    std::shared_ptr<void> held(context, [display, surface](EGLContext finished) {
      eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
      eglDestroyContext(display, finished);
      eglDestroySurface(display, surface);
    });
    if (eglMakeCurrent(display, surface, surface, context) == EGL_TRUE) return held;
  }
  throw Error("cannot draw without a window here: EGL gives neither OpenGL ES 3.0 nor OpenGL 3.3");
}

}  // namespace clew::platform
