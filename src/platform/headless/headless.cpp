#include "platform/headless/headless.hpp"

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

}  // namespace

Headless::Headless(Size size, Storage* storage)
    : size_(size), display_(open_display()), storage_(storage != nullptr ? *storage : memory_) {
  constexpr std::array<EGLint, 11> wanted{EGL_SURFACE_TYPE,
                                          EGL_PBUFFER_BIT,
                                          EGL_RENDERABLE_TYPE,
                                          EGL_OPENGL_ES3_BIT,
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
  eglChooseConfig(display_, wanted.data(), configs.data(), configs.size(), &count);
  EGLConfig config = nullptr;
  for (EGLint index = 0, red_bits = 0; index < count && red_bits != 8; ++index) {
    config = configs[index];
    eglGetConfigAttrib(display_, config, EGL_RED_SIZE, &red_bits);
  }
  const std::array<EGLint, 5> shape{EGL_WIDTH, size.width, EGL_HEIGHT, size.height, EGL_NONE};
  constexpr std::array<EGLint, 3> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
  surface_ = eglCreatePbufferSurface(display_, config, shape.data());
  context_ = eglCreateContext(display_, config, EGL_NO_CONTEXT, version.data());
  require(context_ != EGL_NO_CONTEXT && eglMakeCurrent(display_, surface_, surface_, context_) == EGL_TRUE,
          "cannot draw without a window here: EGL gives no OpenGL ES 3.0 context");
}

Headless::~Headless() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext(display_, context_);
  eglDestroySurface(display_, surface_);
}

bool Headless::play_sound(int /*sample_rate*/, SoundSource /*source*/) { return true; }

void Headless::copy(const std::string& text) {
  if (!copies_) return;
  clipboard_ = text;
  send(Copied{});
}

std::string Headless::export_file(const std::string& name, const std::string& bytes) {
  storage_.write("exports/" + name, bytes, {});
  return storage_.where("exports/" + name);
}

}  // namespace clew::platform
