// A server, for the commands that open no window.
#pragma once

#include "cli/command.hpp"
#include "core/error.hpp"
#include "net/client.hpp"

namespace clew::cli {

Option server_option(bool required = false);
Option room_option();
Option name_option();

/// Both throw a UsageError.
platform::ServerAddress chosen_server(const Arguments& arguments);
/// --room. With a GAME, the room is opened if it is not there.
net::Join chosen_room(const Arguments& arguments);

class Remote {
 public:
  /// Waits for the server's welcome, and throws an Error if there is none. With no `name`, it can only read boards;
  /// an empty one is the player's own.
  Remote(const Arguments& arguments, const std::optional<std::string>& name);

  platform::ServerAddress address;
  net::Client client;

  /// Waits a moment, updates the client, and gives the seconds that have passed.
  float pass();

  /// `ask` is given the callback for its question.
  template <class Answer>
  std::variant<Answer, net::Refusal> await(const std::function<void(net::Client::Then<Answer>)>& ask) {
    std::optional<std::variant<Answer, net::Refusal>> answer;
    ask([&](const auto& given) { answer = given; });
    while (!answer) pass();
    return *answer;
  }

  /// The same, but a refusal throws an Error.
  template <class Answer>
  Answer expect(const std::function<void(net::Client::Then<Answer>)>& ask) {
    auto answer = await<Answer>(ask);
    if (const auto* refusal = std::get_if<net::Refusal>(&answer)) throw Error(refusal->reason, 0, address.url());
    return std::get<Answer>(std::move(answer));
  }

 private:
  double clock_;
};

/// `clew bot --room`
int play_in_room(const Arguments& arguments);

}  // namespace clew::cli
