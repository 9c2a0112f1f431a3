#include "cli/remote.hpp"

#include <chrono>
#include <random>
#include <thread>

#include "catalog/game_list.hpp"
#include "cli/home.hpp"
#include "cli/setup_options.hpp"
#include "core/text.hpp"
#include "net/identity.hpp"
#include "net/payloads.hpp"
#include "platform/desktop/web_socket.hpp"

namespace clew::cli {
namespace {

/// A question and its answer take two of these, which keeps well within a server's rate.
constexpr std::chrono::milliseconds moment{8};

double steady_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

net::Hello own_hello(const platform::ServerAddress& server, std::string name) {
  Home home;
  store::Preferences stored(home.files);
  if (const Value* own = stored.find("name"); name.empty() && own != nullptr && own->kind() == Value::Kind::text)
    name = trimmed(own->as_text());
  std::random_device device;
  net::Hello hello =
      net::hello_to(server, stored, name, [&] { return std::uniform_int_distribution<uint64_t>()(device); });
  require(home.settle(), "the token that holds your name cannot be stored");
  return hello;
}

}  // namespace

Option server_option(bool required) { return {"--server", "URL", "A server, as `clew serve` prints it", required}; }
Option room_option() {
  return {"--room", "CODE", "A room of that server; with a GAME, it is opened if it is not there"};
}
Option name_option() { return {"--name", "NAME", "Your name on that server; the one in the settings if left out"}; }

platform::ServerAddress chosen_server(const Arguments& arguments) try {
  return platform::ServerAddress::parse(arguments.text("--server"));
} catch (const Error& error) {
  throw UsageError("--server: " + error.cause());
}

net::Join chosen_room(const Arguments& arguments) {
  if (!arguments.has("--server") || !arguments.has("--room")) throw UsageError("--server and --room go together");
  for (const Option& option : with_setup_options(game_option(), {})) {
    const bool is_taken =
        option.names == "GAME" || (arguments.has("GAME") && (option.names == "--mode" || option.names == "--seed"));
    if (!is_taken && arguments.has(option.names))
      throw UsageError(option.names + " does not go with --room, which takes only a GAME with its --mode and --seed");
  }
  net::Join join;
  try {
    join.code = net::room_code(arguments.text("--room"));
  } catch (const Error& error) {
    throw UsageError("--room: " + error.cause());
  }
  if (!arguments.has("GAME")) return join;
  const sim::Setup setup = chosen_setup(chosen_game(arguments.text("GAME")), arguments);
  join.plan = {.game = setup.game, .mode = setup.mode, .seed = arguments.seed(), .daily = arguments.has("--daily")};
  return join;
}

Remote::Remote(const Arguments& arguments, const std::optional<std::string>& name)
    : address(chosen_server(arguments)),
      client([this] { return platform::open_link(address); }, name ? own_hello(address, *name) : net::Hello{}),
      clock_(steady_seconds()) {
  while (!client.is_online()) {
    pass();
    if (!client.problem().empty()) throw Error(client.problem(), 0, address.url());
  }
}

float Remote::pass() {
  std::this_thread::sleep_for(moment);
  const double now = steady_seconds();
  const auto seconds = static_cast<float>(now - std::exchange(clock_, now));
  client.update(seconds);
  return seconds;
}

}  // namespace clew::cli
