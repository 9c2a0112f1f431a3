// A bot that plays in a room as a person would, through a client.
#pragma once

#include "net/client.hpp"

namespace clew::net {

class RoomBot {
 public:
  /// As the host, it starts a match whenever there are `players`.
  RoomBot(Client& client, std::string skill, int32_t players)
      : client_(client), skill_(std::move(skill)), players_(players) {}

  /// Gives a match once, when it is over and the server has heard so.
  std::shared_ptr<Match> update(float seconds);

 private:
  void host(float seconds);

  Client& client_;
  std::string skill_;
  int32_t players_;
  std::shared_ptr<Match> match_;
  std::unique_ptr<sim::Player> bot_;
  bool reported_ = false;
  /// In ticks.
  float owed_ = 0;
  float waited_ = 0;
};

}  // namespace clew::net
