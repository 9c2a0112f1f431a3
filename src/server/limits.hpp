// What a server puts up with. The limits that a Clew must know too are in net/protocol.hpp.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/error.hpp"
#include "net/protocol.hpp"

namespace clew::server {

constexpr size_t most_connections = 2000;
/// From one address. This machine's own, which is a proxy's too, has no such limit.
constexpr size_t most_connections_an_address = 32;
constexpr size_t most_rooms = 500;

/// For each connection. It may use two seconds' worth at once.
constexpr double messages_a_second = 120;
constexpr double bytes_a_second = 1 << 20;
constexpr int32_t most_open_questions = 4;
constexpr int32_t most_wrong_codes = 10;
constexpr double seconds_between_sayings = 1;
/// For a hello, the rest of a message, or an answer to a WebSocket ping.
constexpr int32_t seconds_of_patience = 15;
/// In bytes: what waits for one client that does not read, and all that waits to be read or sent.
constexpr size_t largest_backlog = size_t{4} << 20;
constexpr size_t all_backlogs = size_t{96} << 20;

/// In bytes: one `moves`, and all of a seat's in a match.
constexpr size_t largest_moves = size_t{16} << 10;
constexpr size_t largest_seat = size_t{400} << 10;

constexpr size_t most_waiting_jobs = 128;
constexpr double seconds_to_judge = 3;
constexpr int32_t most_names_a_token = 8;

/// Why something is not done, on its way to becoming a `net::Refusal`.
struct Refused : Error {
  Refused(net::Cause why, std::string reason) : Error(std::move(reason)), kind(why) {}

  net::Cause kind;
};

}  // namespace clew::server
