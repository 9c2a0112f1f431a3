#include "platform/desktop/web_socket.hpp"

#include <libwebsockets.h>

#include <array>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

namespace clew::platform {
namespace {

/// For what is left to send when a link is let go.
constexpr std::chrono::milliseconds parting_time{300};

/// What the link's thread shares with its owner. The thread may outlast the link, since looking up a name can hang.
struct Line {
  std::mutex mutex;
  std::condition_variable finished;
  lws_context* context = nullptr;
  /// Each starts with room for the frame's header.
  std::deque<std::string> to_send;
  std::vector<std::string> received;
  std::optional<std::string> closed;
  bool abandoned = false;
  bool stopped = false;

  // Only the thread uses these.
  lws* socket = nullptr;
  std::string partial;
};

int send_next(Line& line) {
  if (line.to_send.empty()) return line.abandoned ? -1 : 0;
  std::string& text = line.to_send.front();
  if (lws_write(line.socket, reinterpret_cast<unsigned char*>(text.data()) + LWS_PRE, text.size() - LWS_PRE,
                LWS_WRITE_TEXT) < 0)
    return -1;
  line.to_send.pop_front();
  if (!line.to_send.empty() || line.abandoned) lws_callback_on_writable(line.socket);
  return 0;
}

int on_link_event(lws* socket, lws_callback_reasons reason, void* /*session*/, void* bytes, size_t size) {
  Line& line = *static_cast<Line*>(lws_context_user(lws_get_context(socket)));
  switch (reason) {
    case LWS_CALLBACK_CLIENT_ESTABLISHED: line.socket = socket; [[fallthrough]];
    case LWS_CALLBACK_EVENT_WAIT_CANCELLED:
      if (line.socket != nullptr) lws_callback_on_writable(line.socket);
      return 0;
    case LWS_CALLBACK_CLIENT_WRITEABLE: {
      const std::scoped_lock lock(line.mutex);
      return send_next(line);
    }
    case LWS_CALLBACK_CLIENT_RECEIVE: {
      if (line.partial.append(static_cast<const char*>(bytes), size).size() > largest_download) return -1;
      const std::scoped_lock lock(line.mutex);
      if (lws_is_final_fragment(socket) != 0) line.received.push_back(std::exchange(line.partial, {}));
      return 0;
    }
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
    case LWS_CALLBACK_CLIENT_CLOSED: {
      const std::scoped_lock lock(line.mutex);
      line.closed = line.socket != nullptr ? "the link was cut" : "no Clew server answers there";
      line.socket = nullptr;
      return 0;
    }
    default: return 0;
  }
}

void run_line(const std::shared_ptr<Line>& line, const ServerAddress& server) {
  const std::array<lws_protocols, 2> protocols{{{.name = "clew", .callback = on_link_event}}};
  lws_context_creation_info settings{};
  settings.port = CONTEXT_PORT_NO_LISTEN;
  settings.protocols = protocols.data();
  settings.options = server.secure ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0;
  if (server.host.find(':') == std::string::npos) settings.options |= LWS_SERVER_OPTION_DISABLE_IPV6;
  settings.user = line.get();
  settings.fd_limit_per_thread = 8;
  settings.uid = settings.gid = -1;
  // The library would otherwise send even a link to this machine through the environment's proxy.
  settings.http_proxy_address = "";
  lws_context* context = lws_create_context(&settings);

  const std::string path = server.socket_path();
  const std::string authority = server.authority();
  lws_client_connect_info call{};
  call.context = context;
  call.address = server.host.c_str();
  call.port = server.port;
  call.path = path.c_str();
  call.host = authority.c_str();
  call.alpn = "http/1.1";
  call.ssl_connection = LCCSCF_HTTP_NO_FOLLOW_REDIRECT | (server.secure ? LCCSCF_USE_SSL : 0);
  bool going = context != nullptr && lws_client_connect_via_info(&call) != nullptr;
  while (going) {
    {
      const std::scoped_lock lock(line->mutex);
      line->context = context;
      if (line->closed || (line->abandoned && line->socket == nullptr)) break;
    }
    going = lws_service(context, 0) >= 0;
  }
  std::unique_lock lock(line->mutex);
  line->context = nullptr;
  if (!line->closed) line->closed = "no Clew server answers there";
  lock.unlock();
  lws_context_destroy(context);
  lock.lock();
  line->stopped = true;
  line->finished.notify_all();
}

class WebSocket final : public Link {
 public:
  explicit WebSocket(const ServerAddress& server) { std::thread(run_line, line_, server).detach(); }
  WebSocket(const WebSocket&) = delete;

  ~WebSocket() override {
    std::unique_lock lock(line_->mutex);
    line_->abandoned = true;
    wake();
    line_->finished.wait_for(lock, parting_time, [this] { return line_->stopped; });
  }

  void send(std::string text) override {
    const std::scoped_lock lock(line_->mutex);
    line_->to_send.push_back(std::move(text.insert(0, LWS_PRE, ' ')));
    wake();
  }

  std::vector<std::string> receive() override {
    const std::scoped_lock lock(line_->mutex);
    return std::exchange(line_->received, {});
  }

  std::optional<std::string> closed() override {
    const std::scoped_lock lock(line_->mutex);
    return line_->received.empty() ? line_->closed : std::nullopt;
  }

 private:
  void wake() const {
    if (line_->context != nullptr) lws_cancel_service(line_->context);
  }

  std::shared_ptr<Line> line_ = std::make_shared<Line>();
};

}  // namespace

std::unique_ptr<Link> open_link(const ServerAddress& server) {
  static std::once_flag quietened;
  std::call_once(quietened, lws_set_log_level, 0, nullptr);
  return std::make_unique<WebSocket>(server);
}

}  // namespace clew::platform
