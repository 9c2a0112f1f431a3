#include "platform/web/browser.hpp"

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include <ctime>
#include <random>

#include "core/error.hpp"

namespace clew::platform {
namespace {

using emscripten::val;

/// From an `Input` of web/clew.d.ts. Nothing for a key that Clew has no name for.
std::optional<Event> translate(const val& input, PadSlots& pads) {
  const auto text = [&](const char* field) { return input[field].as<std::string>(); };
  const auto number = [&](const char* field) { return input[field].as<float>(); };
  const std::string type = text("type");
  if (type == "moved") {
    const std::optional<Control> control = from_name<Control>(text("control"));
    if (!control) return std::nullopt;
    return Moved{*control, number("value"), is_pad(*control) ? pads.slot_of(input["pad"].as<int32_t>()) : 0};
  }
  if (type == "pointer") return PointerMoved{number("x"), number("y"), number("byX"), number("byY")};
  if (type == "touch") {
    using enum Touched::Phase;
    const std::string phase = text("phase");
    return Touched{static_cast<int64_t>(input["finger"].as<double>()),
                   phase == "down" ? down
                   : phase == "up" ? up
                                   : moved,
                   number("x"), number("y")};
  }
  if (type == "scrolled") return Scrolled{number("by")};
  if (type == "typed") return Typed{text("text")};
  if (type == "file") return FileDropped{text("name"), text("bytes"), text("problem")};
  if (type == "focus") return FocusChanged{input["has"].as<bool>()};
  if (type == "copied") return Copied{};
  if (type == "padFound") return PadFound{pads.plug_in(input["pad"].as<int32_t>(), text("model"))};
  if (type == "padLost") return PadLost{pads.unplug(input["pad"].as<int32_t>())};
  return std::nullopt;
}

/// A `Socket` of web/socket.js.
class PageLink final : public Link {
 public:
  explicit PageLink(val socket) : socket_(std::move(socket)) {}
  PageLink(const PageLink&) = delete;
  ~PageLink() override { socket_.call<void>("close"); }

  void send(std::string text) override { socket_.call<void>("send", text); }
  std::vector<std::string> receive() override {
    return emscripten::vecFromJSArray<std::string>(socket_.call<val>("receive"));
  }
  std::optional<std::string> closed() override {
    const val cause = socket_["closed"];
    return cause.isUndefined() ? std::nullopt : std::optional(cause.as<std::string>());
  }

 private:
  val socket_;
};

}  // namespace

Browser::Browser(val host) : host_(std::move(host)), storage_(host_["store"]) {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.alpha = attributes.depth = attributes.antialias = EM_FALSE;
  attributes.enableExtensionsByDefault = EM_FALSE;
  context_ = emscripten_webgl_create_context("#screen", &attributes);
  require(context_ != 0, "this browser gives Clew no WebGL 2");
  emscripten_webgl_make_context_current(context_);
  emscripten_webgl_enable_extension(context_, "WEBGL_debug_renderer_info");
}

std::span<const float> Browser::mix(int frames) {
  samples_.assign(2 * frames, 0);
  if (source_) source_(samples_);
  return samples_;
}

std::vector<Event> Browser::poll() {
  std::vector<Event> events;
  for (const val& input : emscripten::vecFromJSArray<val>(host_["inputs"].call<val>("take"))) {
    if (std::optional<Event> event = translate(input, pads_)) events.push_back(std::move(*event));
  }
  return events;
}

Size Browser::size() const {
  Size size;
  emscripten_webgl_get_drawing_buffer_size(context_, &size.width, &size.height);
  return size;
}

double Browser::seconds() const { return emscripten_get_now() / 1000; }

int64_t Browser::utc_seconds() const { return std::time(nullptr); }

uint64_t Browser::entropy() {
  std::random_device device;
  return std::uniform_int_distribution<uint64_t>()(device);
}

bool Browser::play_sound(int sample_rate, SoundSource source) {
  source_ = std::move(source);
  return host_["sound"].call<bool>("open", sample_rate);
}

std::string Browser::letter_on(Control key) const {
  return host_["keyboard"].call<std::string>("letterOn", std::string(name_of(key)));
}

std::optional<std::string> Browser::paste() {
  const val text = host_["clipboard"].call<val>("paste");
  return text.isUndefined() ? std::nullopt : std::optional(text.as<std::string>());
}

std::unique_ptr<Link> Browser::connect(const ServerAddress& server) {
  const std::string url = (server.secure ? "wss://" : "ws://") + server.authority() + server.socket_path();
  return std::make_unique<PageLink>(host_.call<val>("connect", url));
}

std::string Browser::export_file(const std::string& name, const std::string& bytes) {
  host_["files"].call<void>("save", name, to_byte_array(bytes));
  return name;
}

}  // namespace clew::platform
