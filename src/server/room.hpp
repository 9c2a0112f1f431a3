// A room: who is in it, what its host has chosen, and its match.
#pragma once

#include "server/outlet.hpp"
#include "server/relay.hpp"

namespace clew::server {

/// What is refused throws a `Refused`, and what is broken any other Error. Neither changes the room.
class Room {
 public:
  Room(Outlet& outlet, std::string code, const net::Plan& plan);

  /// One who was here gets their place and seat back. Gives the connection that they had, if it is still open.
  std::optional<Peer> admit(Peer peer, const net::Hello& who);
  /// The link is cut. Their place is kept for a minute.
  void drop(Peer peer);
  void act(Peer peer, net::Deed deed);
  void choose(Peer peer, const net::Plan& plan);
  void say(Peer peer, net::Phrase phrase);
  void relay(Peer peer, net::Moves moves);
  /// A few times a second.
  void tick();
  bool is_empty() const { return members_.empty(); }

 private:
  struct Member {
    net::Hello who;
    std::optional<Peer> peer;
    /// The lowest of those present is the host.
    int32_t arrival = 0;
    bool watching = false;
    /// In the latest match.
    std::optional<int32_t> seat;
    bool saw_match = false;
    double away_since = 0;
    double said_at = -1e9;
  };

  Member& member(Peer peer);
  const Member& host() const;
  void require_host(Peer peer);
  size_t count(bool watching) const;
  bool is_playing() const { return relay_ && !relay_->is_over(); }
  bool seems_gone(const Member& member) const;
  void start();
  void remove(const Member& leaver);
  void end_seat(int32_t seat);
  void after_moves();
  void tell_all(const net::FromServer& message, std::optional<Peer> but = {});
  void tell_state();
  void tell_match(Member& to);

  Outlet& outlet_;
  std::string code_;
  net::Plan plan_;
  /// Seats go to the first that are not watching.
  std::vector<Member> members_;
  int32_t arrivals_ = 0;
  std::optional<Relay> relay_;
};

}  // namespace clew::server
