// The arcade's tie to the one server that the player has chosen. With none chosen, nothing is ever contacted.
#pragma once

#include <deque>
#include <set>

#include "net/client.hpp"

namespace clew::arcade {

class Arcade;

class Online {
 public:
  explicit Online(Arcade& arcade);
  Online(const Online&) = delete;

  /// Whether there could be a server at all: a page from a plain file host has none.
  bool is_offered() const;
  const std::optional<platform::ServerAddress>& server() const { return server_; }
  /// It is remembered, and finished runs are sent to it, those that wait too. With none, they stop waiting.
  void choose(std::optional<platform::ServerAddress> server);
  /// There must be a server. The link is made at the first call.
  net::Client& client();
  /// As the server knows the player.
  const std::string& name() const { return name_; }
  /// Whether this member of the room has said so since the last match began.
  bool is_ready(const std::string& member) const { return ready_.contains(member); }

  /// Once a frame, with the real time that has passed.
  void update(float seconds, bool in_play);
  /// Frames must not rest.
  bool is_busy() const { return client_ && (client_->wants_room() || sending_); }
  void send_later(const store::Record& run);
  size_t unsent() const { return unsent_.size(); }

 private:
  net::Hello hello();
  void send_next();
  void take_verdict(const std::string& id, const std::variant<net::Accepted, net::Refusal>& verdict);
  void pass_on_news(net::Client& linked);
  /// Opens a new match, and stores the run of one that has ended or is lost.
  void follow_match(const std::shared_ptr<net::Match>& latest);

  Arcade& arcade_;
  std::optional<platform::ServerAddress> server_;
  std::unique_ptr<net::Client> client_;
  std::string name_;
  /// The setting that `name_` was made from.
  std::string named_from_;
  std::deque<std::string> unsent_;
  bool sending_ = false;
  float until_sending_ = 0;
  std::shared_ptr<net::Match> match_;
  bool stored_ = false;
  std::set<std::string> ready_;
};

}  // namespace clew::arcade
