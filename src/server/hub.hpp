// Takes every connection's messages, holds each to its limits, and passes them to a room or to the workers.
#pragma once

#include <map>

#include "server/room.hpp"
#include "server/workers.hpp"

namespace clew::server {

/// All of it runs on the network's thread.
class Hub {
 public:
  /// With no `judges` there are no threads at all.
  Hub(Outlet& outlet, const std::string& records, int judges, const std::function<void()>& wake);

  void connect(Peer peer);
  void receive(Peer peer, std::string_view line);
  /// Gives a reason, and closes.
  void turn_away(Peer peer, net::Cause cause, const std::string& reason);
  void disconnect(Peer peer);
  /// Often: it sends the workers' answers, and a few times a second looks at the clocks.
  void update();

 private:
  struct Guest {
    double since = 0;
    std::optional<net::Hello> who;
    bool welcomed = false;
    std::string room;
    /// What it may still send, as of `counted`.
    double messages = 0;
    double bytes = 0;
    double counted = 0;
    int32_t questions = 0;
    bool is_being_judged = false;
    int32_t wrong_codes = 0;
  };

  bool is_within_rate(Guest& guest, size_t bytes) const;
  void dispatch(Peer peer, Guest& guest, net::ToServer message);
  void greet(Peer peer, Guest& guest, net::Hello hello);
  void join(Peer peer, Guest& guest, const net::Join& wanted);
  void leave(Peer peer, Guest& guest);
  std::string new_code();
  Room& room_of(const Guest& guest);
  void judge(Peer peer, Guest& guest, net::Submit submit);
  /// `work` runs on one of `workers`, and what it gives or throws is sent as the answer to question `id`.
  void ask(Workers& workers, Peer peer, Guest& guest, int32_t id, std::function<net::FromServer(Records&)> work);
  void answer(Peer peer, const net::FromServer& message, bool is_verdict);
  void send(Peer peer, const net::FromServer& message) { outlet_.send(peer, write_from_server(message)); }

  Outlet& outlet_;
  std::map<Peer, Guest> guests_;
  std::map<std::string, Room> rooms_;
  double ticked_ = 0;
  /// Names and pages never wait behind a run that is being judged.
  Workers clerks_;
  Workers judges_;
};

}  // namespace clew::server
