// A platform with no window and no devices, for shots, benchmarks and tests. Its clock moves only when told to.
#pragma once

#include <utility>

#include "core/random.hpp"
#include "platform/memory_storage.hpp"
#include "platform/platform.hpp"

namespace clew::platform {

class Headless final : public Platform {
 public:
  /// Throws an Error where there is no context to draw with. Without `storage`, data is kept in memory.
  explicit Headless(Size size, Storage* storage = nullptr);
  Headless(const Headless&) = delete;

  /// Stands for any server. Without it, none can be reached.
  Connect network;

  void send(Event event) { events_.push_back(std::move(event)); }
  void tap(Control control) { events_.insert(events_.end(), {Moved{control, 1}, Moved{control, 0}}); }
  /// No larger than it was made.
  void resize(Size size) { size_ = size; }
  void pass(double seconds) { now_ += seconds; }
  void refuse_to_copy() { copies_ = false; }
  bool is_kept_awake() const { return awake_; }
  const std::vector<std::string>& logged() const { return logged_; }

  std::vector<Event> poll() override { return std::exchange(events_, {}); }
  Size size() const override { return size_; }
  void present() override {}
  double seconds() const override { return now_; }
  int64_t utc_seconds() const override { return first_utc_second + static_cast<int64_t>(now_); }
  uint64_t entropy() override { return random_.bits(); }
  bool play_sound(int sample_rate, SoundSource source) override;
  void capture_mouse(bool /*captured*/) override {}
  void set_full_screen(bool /*full*/) override {}
  void keep_awake(bool awake) override { awake_ = awake; }
  void set_typing(bool /*typing*/) override {}
  std::string letter_on(Control /*key*/) const override { return {}; }
  std::optional<std::string> paste() override { return clipboard_; }
  void copy(const std::string& text) override;
  std::string export_file(const std::string& name, const std::string& bytes) override;
  void log(const std::string& line) override { logged_.push_back(line); }
  bool can_quit() const override { return true; }
  Storage& storage() override { return storage_; }
  std::unique_ptr<Link> connect(const ServerAddress& /*server*/) override { return network ? network() : nullptr; }

 private:
  /// Noon on 1 January 2027.
  static constexpr int64_t first_utc_second = 1798804800;

  Size size_;
  std::shared_ptr<void> context_;
  MemoryStorage memory_;
  Storage& storage_;
  std::vector<Event> events_;
  double now_ = 0;
  Random random_;
  std::string clipboard_;
  bool copies_ = true;
  bool awake_ = false;
  std::vector<std::string> logged_;
};

}  // namespace clew::platform
