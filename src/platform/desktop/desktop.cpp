#include "platform/desktop/desktop.hpp"

#include <SDL.h>

#include <cstdio>
#include <ctime>
#include <random>
#include <utility>

#include "core/error.hpp"
#include "platform/desktop/file_storage.hpp"
#include "platform/desktop/sdl_events.hpp"
#include "platform/desktop/system.hpp"
#include "platform/desktop/web_socket.hpp"
#include "platform/desktop/write_file.hpp"

namespace clew::platform {
namespace {

constexpr int sound_buffer_frames = 1024;

class Sdl {
 public:
  Sdl() {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    bool started = false;
    quietly([&] { started = SDL_Init(SDL_INIT_VIDEO) == 0; });
    // With no display, SDL falls back on drivers that show nothing.
    const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
    if (!started || (SDL_getenv("SDL_VIDEODRIVER") == nullptr && (driver == "offscreen" || driver == "dummy"))) {
      SDL_Quit();
      throw Error("there is no display to open a window on; `./run web`, `clew bot` and `clew shot` work without one");
    }
    quietly([] { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); });
  }
  Sdl(const Sdl&) = delete;
  ~Sdl() { SDL_Quit(); }
};

Size usual_window_size() {
  constexpr Size usual{1280, 720};
  // The window is centred, so its title bar needs this much room both above and below.
  constexpr int title_bar = 36;
  SDL_Rect room{};
  if (SDL_GetDisplayUsableBounds(0, &room) != 0) return usual;
  return {std::min(usual.width, room.w), std::min(usual.height, room.h - 2 * title_bar)};
}

SDL_Window* open_window(Size size, bool es) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, es ? 0 : 3);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
    SDL_GL_SetAttribute(channel, 8);
  return SDL_CreateWindow("Clew", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
                          SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}

/// Another window of Clew may allow the shortcuts just after this one gains the focus, so a press forbids them again.
void keep_shift_for_play(const SDL_Event& event) {
  const auto is = [&](SDL_WindowEventID id) { return event.type == SDL_WINDOWEVENT && event.window.event == id; };
  const bool shifted = event.type == SDL_KEYDOWN && event.key.repeat == 0 && (event.key.keysym.mod & KMOD_SHIFT) != 0;
  if (shifted || is(SDL_WINDOWEVENT_FOCUS_GAINED)) allow_shift_shortcuts(false);
  if (is(SDL_WINDOWEVENT_FOCUS_LOST)) allow_shift_shortcuts(true);
}

class Desktop final : public Platform {
 public:
  explicit Desktop(std::optional<Size> chosen) {
    const Size size = chosen.value_or(usual_window_size());
    const bool opened = (offers_gl_es() && open(size, true)) || open(size, false);
    if (!opened) throw Error(std::string("cannot open a window with OpenGL ES 3.0 or OpenGL 3.3: ") + SDL_GetError());
    SDL_SetWindowMinimumSize(window_.get(), 320, 320);
    SDL_GL_SetSwapInterval(1);
    SDL_StopTextInput();
    close_window_with_terminal();
  }

  ~Desktop() override {
    allow_shift_shortcuts(true);
    SDL_CloseAudioDevice(sound_device_);
  }

  std::vector<Event> poll() override {
    std::vector<Event> events;
    if (std::exchange(copied_, false)) events.emplace_back(Copied{});
    WindowSize window{};
    SDL_GetWindowSize(window_.get(), &window.points.x, &window.points.y);
    SDL_GL_GetDrawableSize(window_.get(), &window.pixels.x, &window.pixels.y);
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      keep_shift_for_play(event);
      translate(event, window, pads_, events);
    }
    return events;
  }

  Size size() const override {
    Size size;
    SDL_GL_GetDrawableSize(window_.get(), &size.width, &size.height);
    return size;
  }

  void present() override { SDL_GL_SwapWindow(window_.get()); }

  double seconds() const override {
    return static_cast<double>(SDL_GetPerformanceCounter()) / static_cast<double>(SDL_GetPerformanceFrequency());
  }
  int64_t utc_seconds() const override { return std::time(nullptr); }

  uint64_t entropy() override {
    std::random_device device;
    return std::uniform_int_distribution<uint64_t>()(device);
  }

  bool play_sound(int sample_rate, SoundSource source) override {
    SDL_CloseAudioDevice(std::exchange(sound_device_, 0));
    source_ = std::move(source);
    if (!source_) return true;
    SDL_AudioSpec wanted{.freq = sample_rate, .format = AUDIO_F32SYS, .channels = 2, .samples = sound_buffer_frames};
    wanted.userdata = &source_;
    wanted.callback = [](void* from, Uint8* bytes, int count) {
      (*static_cast<SoundSource*>(from))({reinterpret_cast<float*>(bytes), count / sizeof(float)});
    };
    quietly([&] {
      if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) sound_device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    });
    SDL_PauseAudioDevice(sound_device_, 0);
    return sound_device_ != 0;
  }

  void capture_mouse(bool captured) override {
    if (std::exchange(captured_, captured) != captured) SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
  }

  void set_full_screen(bool full) override {
    SDL_SetWindowFullscreen(window_.get(), full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  }

  void keep_awake(bool awake) override { (awake ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)(); }

  void set_icon(Size size, const void* pixels) override {
    const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> icon(
        SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGBA32), SDL_FreeSurface);
    if (!icon) return;
    SDL_memcpy(icon->pixels, pixels, static_cast<size_t>(icon->pitch) * size.height);
    SDL_SetWindowIcon(window_.get(), icon.get());
  }

  void set_typing(bool typing) override {
    if (typing != (SDL_IsTextInputActive() == SDL_TRUE)) (typing ? SDL_StartTextInput : SDL_StopTextInput)();
  }

  std::string letter_on(Control key) const override {
    const SDL_Keycode code = SDL_GetKeyFromScancode(scancode_of(key));
    const bool is_letter = code > SDLK_SPACE && code != SDLK_DELETE && (code & SDLK_SCANCODE_MASK) == 0;
    return is_letter ? SDL_GetKeyName(code) : "";
  }

  std::optional<std::string> paste() override {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
  }
  void copy(const std::string& text) override { copied_ = SDL_SetClipboardText(text.c_str()) == 0; }

  std::string export_file(const std::string& name, const std::string& bytes) override {
    const std::filesystem::path path = storage_.where("exports/" + name);
    std::error_code found_by_the_write;
    std::filesystem::create_directories(path.parent_path(), found_by_the_write);
    write_file(path.string(), bytes);
    return path.string();
  }

  void log(const std::string& line) override { std::fprintf(stderr, "clew: %s\n", line.c_str()); }
  bool can_quit() const override { return true; }
  std::unique_ptr<Link> connect(const ServerAddress& server) override { return open_link(server); }
  Storage& storage() override { return storage_; }

 private:
  bool open(Size size, bool es) {
    window_.reset(open_window(size, es));
    context_.reset(window_ ? SDL_GL_CreateContext(window_.get()) : nullptr);
    return context_ && load_gl();
  }

  Sdl sdl_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<void, void (*)(void*)> context_{nullptr, SDL_GL_DeleteContext};
  FileStorage storage_{home_folder()};
  SoundSource source_;
  SDL_AudioDeviceID sound_device_ = 0;
  bool captured_ = false;
  PadSlots pads_;
  bool copied_ = false;
};

}  // namespace

std::unique_ptr<Platform> open_desktop(std::optional<Size> window) try {
  return std::make_unique<Desktop>(window);
} catch (const Error& error) {
  alert_if_unheard(error.what());
  throw;
}

void wait_for_input(double seconds) { SDL_WaitEventTimeout(nullptr, static_cast<int>(seconds * 1000)); }

}  // namespace clew::platform
