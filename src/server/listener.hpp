// The server's one port: HTTP for the site, and a WebSocket at /play for rooms and boards.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace clew::server {

struct Options {
  /// An address of this machine, or 0.0.0.0 or :: for all of them.
  std::string host;
  /// 0 for any that is free.
  int32_t port = 0;
  std::filesystem::path data;
  /// Empty for none.
  std::filesystem::path site;
};

/// Calls `listening` with the port, and serves until `stops`. Throws an Error if it cannot start.
void serve(const Options& options, const std::function<void(int32_t port)>& listening,
           const std::function<bool()>& stops);

}  // namespace clew::server
