// The window, its devices and the clock. A platform keeps a context current for as long as it lives: OpenGL ES 3.0, or
// else OpenGL 3.3 core.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "platform/events.hpp"
#include "platform/link.hpp"
#include "platform/storage.hpp"

namespace clew::platform {

struct Size {
  int width = 0;
  int height = 0;
};

/// Fills interleaved stereo samples, on any thread.
using SoundSource = std::function<void(std::span<float>)>;

class Platform {
 public:
  virtual ~Platform() = default;

  virtual std::vector<Event> poll() = 0;
  /// In pixels.
  virtual Size size() const = 0;
  virtual void present() = 0;

  /// Since some moment; it never goes back.
  virtual double seconds() const = 0;
  virtual int64_t utc_seconds() const = 0;
  /// Different on every call, and in every window.
  virtual uint64_t entropy() = 0;

  /// Replaces the source; an empty one stops the sound. False where there is no sound device.
  virtual bool play_sound(int sample_rate, SoundSource source) = 0;

  virtual void capture_mouse(bool captured) = 0;
  /// An iPhone's browser cannot.
  virtual bool can_fill_screen() const { return true; }
  virtual void set_full_screen(bool full) = 0;
  /// Keeps the screen from dimming or locking, which a gamepad or a replay would not.
  virtual void keep_awake(bool awake) = 0;
  /// Red, green, blue and alpha bytes. A page has its icon already.
  virtual void set_icon(Size /*size*/, const void* /*pixels*/) {}
  /// While typing, letters arrive as `Typed`.
  virtual void set_typing(bool typing) = 0;
  /// The letter on that key in the player's layout; empty for a key that has none.
  virtual std::string letter_on(Control key) const = 0;

  /// Nothing where the player must be asked first. Ctrl+V is then pressed for them once the text is there.
  virtual std::optional<std::string> paste() = 0;
  /// `Copied` follows, unless the system refuses.
  virtual void copy(const std::string& text) = 0;
  /// Hands the player a file, and gives where it went. Throws an Error if it cannot.
  virtual std::string export_file(const std::string& name, const std::string& bytes) = 0;
  /// One line for whoever started the program.
  virtual void log(const std::string& line) = 0;
  /// A browser's tab has nothing to quit to.
  virtual bool can_quit() const = 0;

  virtual Storage& storage() = 0;
  /// Null where there is no network at all.
  virtual std::unique_ptr<Link> connect(const ServerAddress& server) = 0;
};

}  // namespace clew::platform
