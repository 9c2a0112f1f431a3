#include "platform/desktop/web_socket.hpp"

#include <windows.h>
#include <winhttp.h>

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

using Internet = std::unique_ptr<void, decltype(&WinHttpCloseHandle)>;

/// What a link's threads share with its owner. They may outlast the link, since WinHTTP's calls wait.
struct Line {
  std::mutex mutex;
  std::condition_variable changed;
  std::deque<std::string> to_send;
  std::vector<std::string> received;
  std::optional<std::string> closed;
  bool abandoned = false;

  void close(const char* reason) {
    const std::scoped_lock lock(mutex);
    if (!closed) closed = reason;
    changed.notify_all();
  }
};

Internet owned(HINTERNET handle) { return {handle, WinHttpCloseHandle}; }

/// An address is all ASCII.
std::wstring widened(const std::string& text) { return {text.begin(), text.end()}; }

/// Null unless the server agrees to a WebSocket.
Internet upgrade(HINTERNET connection, const ServerAddress& server) {
  const Internet request =
      owned(WinHttpOpenRequest(connection, L"GET", widened(server.socket_path()).c_str(), nullptr, WINHTTP_NO_REFERER,
                               WINHTTP_DEFAULT_ACCEPT_TYPES, server.secure ? WINHTTP_FLAG_SECURE : 0));
  DWORD unwanted = WINHTTP_DISABLE_REDIRECTS | WINHTTP_DISABLE_COOKIES | WINHTTP_DISABLE_AUTHENTICATION;
  DWORD status = 0;
  DWORD size = sizeof status;
  const bool answered =
      request && WinHttpSetOption(request.get(), WINHTTP_OPTION_DISABLE_FEATURE, &unwanted, sizeof unwanted) &&
      WinHttpSetOption(request.get(), WINHTTP_OPTION_UPGRADE_TO_WEB_SOCKET, nullptr, 0) &&
      WinHttpSendRequest(request.get(), WINHTTP_NO_ADDITIONAL_HEADERS, 0, WINHTTP_NO_REQUEST_DATA, 0, 0, 0) &&
      WinHttpReceiveResponse(request.get(), nullptr) &&
      WinHttpQueryHeaders(request.get(), WINHTTP_QUERY_STATUS_CODE | WINHTTP_QUERY_FLAG_NUMBER,
                          WINHTTP_HEADER_NAME_BY_INDEX, &status, &size, WINHTTP_NO_HEADER_INDEX);
  const bool agreed = answered && status == HTTP_STATUS_SWITCH_PROTOCOLS;
  return owned(agreed ? WinHttpWebSocketCompleteUpgrade(request.get(), 0) : nullptr);
}

void receive_all(Line& line, HINTERNET socket) {
  std::array<char, 16384> chunk{};
  std::string partial;
  DWORD count = 0;
  WINHTTP_WEB_SOCKET_BUFFER_TYPE kind{};
  while (WinHttpWebSocketReceive(socket, chunk.data(), chunk.size(), &count, &kind) == ERROR_SUCCESS &&
         kind != WINHTTP_WEB_SOCKET_CLOSE_BUFFER_TYPE &&
         partial.append(chunk.data(), count).size() <= largest_download) {
    if (kind == WINHTTP_WEB_SOCKET_UTF8_FRAGMENT_BUFFER_TYPE || kind == WINHTTP_WEB_SOCKET_BINARY_FRAGMENT_BUFFER_TYPE)
      continue;
    const std::scoped_lock lock(line.mutex);
    line.received.push_back(std::exchange(partial, {}));
  }
  line.close("the link was cut");
}

/// Until the link closes, or is let go with nothing left to send.
void send_all(Line& line, HINTERNET socket) {
  while (true) {
    std::unique_lock lock(line.mutex);
    line.changed.wait(lock, [&] { return line.closed || line.abandoned || !line.to_send.empty(); });
    if (line.closed || line.to_send.empty()) return;
    std::string text = std::move(line.to_send.front());
    line.to_send.pop_front();
    lock.unlock();
    if (WinHttpWebSocketSend(socket, WINHTTP_WEB_SOCKET_UTF8_MESSAGE_BUFFER_TYPE, text.data(),
                             static_cast<DWORD>(text.size())) != ERROR_SUCCESS)
      return;
  }
}

void run_line(const std::shared_ptr<Line>& line, const ServerAddress& server) {
  const std::string host = server.host.find(':') == std::string::npos ? server.host : "[" + server.host + "]";
  const Internet session =
      owned(WinHttpOpen(L"Clew", WINHTTP_ACCESS_TYPE_NO_PROXY, WINHTTP_NO_PROXY_NAME, WINHTTP_NO_PROXY_BYPASS, 0));
  const Internet connection =
      owned(WinHttpConnect(session.get(), widened(host).c_str(), static_cast<INTERNET_PORT>(server.port), 0));
  Internet socket = upgrade(connection.get(), server);
  if (!socket) return line->close("no Clew server answers there");

  const std::jthread receiver(receive_all, std::ref(*line), socket.get());
  send_all(*line, socket.get());
  WinHttpWebSocketShutdown(socket.get(), WINHTTP_WEB_SOCKET_SUCCESS_CLOSE_STATUS, nullptr, 0);
  {
    std::unique_lock lock(line->mutex);
    line->changed.wait_for(lock, parting_time, [&] { return line->closed.has_value(); });
  }
  // This ends the receiver's wait, if the server has not.
  socket.reset();
  line->close("the link was cut");
}

class WebSocket final : public Link {
 public:
  explicit WebSocket(const ServerAddress& server) { std::thread(run_line, line_, server).detach(); }
  WebSocket(const WebSocket&) = delete;

  ~WebSocket() override {
    std::unique_lock lock(line_->mutex);
    line_->abandoned = true;
    line_->changed.notify_all();
    line_->changed.wait_for(lock, parting_time, [this] { return line_->closed.has_value(); });
  }

  void send(std::string text) override {
    const std::scoped_lock lock(line_->mutex);
    line_->to_send.push_back(std::move(text));
    line_->changed.notify_all();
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
  std::shared_ptr<Line> line_ = std::make_shared<Line>();
};

}  // namespace

std::unique_ptr<Link> open_link(const ServerAddress& server) { return std::make_unique<WebSocket>(server); }

}  // namespace clew::platform
