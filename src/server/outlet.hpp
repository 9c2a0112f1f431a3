// What the rooms and boards need of the world: connections, the time and chance.
#pragma once

#include <cstdint>
#include <string_view>

namespace clew::server {

/// A connection's number. None is used twice.
using Peer = int64_t;

class Outlet {
 public:
  virtual ~Outlet() = default;

  /// Neither calls back, and neither minds a peer that has gone.
  virtual void send(Peer peer, std::string_view line) = 0;
  /// After what has been sent.
  virtual void close(Peer peer) = 0;
  /// Since some moment; it never goes back.
  virtual double seconds() const = 0;
  virtual int64_t utc_seconds() const = 0;
  virtual uint64_t entropy() = 0;
};

}  // namespace clew::server
