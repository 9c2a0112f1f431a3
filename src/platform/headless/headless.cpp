#include "platform/headless/headless.hpp"

#include "platform/headless/context.hpp"

namespace clew::platform {

Headless::Headless(Size size, Storage* storage)
    : size_(size), context_(open_context(size)), storage_(storage != nullptr ? *storage : memory_) {}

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
