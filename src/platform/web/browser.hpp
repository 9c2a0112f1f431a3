// A browser's page as a platform. The scripts in web/ listen and act; `Host` in web/clew.d.ts is what they offer.
#pragma once

#include <emscripten/html5_webgl.h>

#include "platform/pad_slots.hpp"
#include "platform/platform.hpp"
#include "platform/web/web_storage.hpp"

namespace clew::platform {

class Browser final : public Platform {
 public:
  /// Throws an Error where there is no WebGL 2.
  explicit Browser(emscripten::val host);
  Browser(const Browser&) = delete;
  ~Browser() override { emscripten_webgl_destroy_context(context_); }

  /// The next stereo samples, valid until the next call.
  std::span<const float> mix(int frames);

  std::vector<Event> poll() override;
  Size size() const override;
  void present() override {}
  double seconds() const override;
  int64_t utc_seconds() const override;
  uint64_t entropy() override;
  bool play_sound(int sample_rate, SoundSource source) override;
  void capture_mouse(bool captured) override { host_["pointer"].call<void>("capture", captured); }
  bool can_fill_screen() const override { return host_["screen"]["canFill"].as<bool>(); }
  void keep_awake(bool awake) override { host_["screen"].call<void>("keepAwake", awake); }
  void set_full_screen(bool full) override { host_["screen"].call<void>("setFull", full); }
  void set_typing(bool typing) override { host_["keyboard"].set("typing", typing); }
  std::string letter_on(Control key) const override;
  std::optional<std::string> paste() override;
  void copy(const std::string& text) override { host_["clipboard"].call<void>("copy", text); }
  std::string export_file(const std::string& name, const std::string& bytes) override;
  void log(const std::string& line) override { host_.call<void>("log", line); }
  bool can_quit() const override { return false; }
  Storage& storage() override { return storage_; }
  std::unique_ptr<Link> connect(const ServerAddress& server) override;

 private:
  emscripten::val host_;
  WebStorage storage_;
  EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context_ = 0;
  PadSlots pads_;
  SoundSource source_;
  std::vector<float> samples_;
};

}  // namespace clew::platform
