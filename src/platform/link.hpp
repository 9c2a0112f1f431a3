// A WebSocket to a server, and the address of one.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clew::platform {

struct ServerAddress {
  bool secure = false;
  /// An IPv6 address has no brackets here.
  std::string host;
  int32_t port = 80;
  /// It starts and ends with a slash.
  std::string folder = "/";

  /// From a link or a bare "host:port", with anything after ? or # left out. Throws an Error that says what is wrong.
  static ServerAddress parse(std::string_view link);

  /// "example.org:8000", without the usual port.
  std::string authority() const;
  /// "http://example.org:8000/"
  std::string url() const { return (secure ? "https://" : "http://") + authority() + folder; }
  std::string socket_path() const { return folder + "play"; }

  bool operator==(const ServerAddress&) const = default;
};

/// In bytes. A link that is sent a larger one closes.
constexpr size_t largest_download = size_t{8} << 20;

/// None of these waits.
class Link {
 public:
  virtual ~Link() = default;

  /// It goes once the link is open.
  virtual void send(std::string text) = 0;
  virtual std::vector<std::string> receive() = 0;
  /// Why it has closed, or never opened. Nothing until all that came before has been received.
  virtual std::optional<std::string> closed() = 0;
};

using Connect = std::function<std::unique_ptr<Link>()>;

}  // namespace clew::platform
