// Fuzzes both readers of the protocol, with a line for each message, and the server and the match behind them.
#include "content/assets.hpp"
#include "core/text.hpp"
#include "support/test_network.hpp"

namespace {

using namespace clew;

void hear_as_client(std::string_view line, std::shared_ptr<net::Match>& match) {
  try {
    const net::FromServer message = net::read_from_server(line);
    if (const auto* state = std::get_if<net::MatchState>(&message)) match = net::Match::open(*state);
    if (const auto* moves = std::get_if<net::Moves>(&message); moves != nullptr && match) match->hear(*moves);
  } catch (const Error&) {
    return;
  }
  if (!match) return;
  match->pass(1);
  match->step([] { return sim::Input{}; });
  match->take_moves();
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
  content::mount_linked_packs();
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static test::Network network;
  const std::unique_ptr<platform::Link> link = network.connector()();
  std::shared_ptr<net::Match> match;
  for (const std::string_view line : split({reinterpret_cast<const char*>(data), size}, '\n')) {
    link->send(std::string(line));
    network.pass(1);
    // Whatever it is sent, a server says only what a Clew can read.
    for (const std::string& answer : link->receive()) net::read_from_server(answer);
    hear_as_client(line, match);
  }
  network.pass(2 * net::seconds_to_return);
  return 0;
}
