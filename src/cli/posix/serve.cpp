// `clew serve`: rooms, boards and the site on one port.
#include <arpa/inet.h>
#include <fmt/core.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <qrcodegen.hpp>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "core/text.hpp"
#include "platform/desktop/file_storage.hpp"
#include "platform/desktop/posix/signals.hpp"
#include "platform/link.hpp"
#include "server/listener.hpp"
#include "server/records.hpp"

namespace clew::cli {
namespace {

constexpr int32_t usual_port = 8000;

volatile std::sig_atomic_t server_stops = 0;

/// The address by which others on this network reach the machine.
std::string outward_address() {
  ifaddrs* first = nullptr;
  getifaddrs(&first);
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owned(first, freeifaddrs);
  for (const ifaddrs* it = first; it != nullptr; it = it->ifa_next) {
    if (it->ifa_addr != nullptr && it->ifa_addr->sa_family == AF_INET &&
        (it->ifa_flags & (IFF_LOOPBACK | IFF_UP)) == IFF_UP)
      return inet_ntoa(reinterpret_cast<const sockaddr_in*>(it->ifa_addr)->sin_addr);
  }
  return "127.0.0.1";
}

/// Two rows to a line. The light squares are the ones drawn, as a terminal is usually dark.
std::string qr_code(const std::string& link) {
  constexpr int margin = 2;
  constexpr std::array<const char*, 4> blocks{"█", "▄", "▀", " "};
  const auto code = qrcodegen::QrCode::encodeText(link.c_str(), qrcodegen::QrCode::Ecc::LOW);
  std::string text;
  for (int y = -margin; y < code.getSize() + margin; y += 2) {
    for (int x = -margin; x < code.getSize() + margin; ++x)
      text += blocks[(code.getModule(x, y) ? 1 : 0) + (code.getModule(x, y + 1) ? 2 : 0)];
    text += '\n';
  }
  return text;
}

void announce(const server::Options& options, int32_t port) {
  const bool everywhere = options.host == "0.0.0.0" || options.host == "::";
  const std::string url =
      platform::ServerAddress{.host = everywhere ? outward_address() : options.host, .port = port}.url();
  print_line(fmt::format("Clew is served at {} until you press Ctrl+C.", url));
  if (options.site.empty()) {
    print_line("There is no --site, so only the desktop program can play: give it this link under Online.");
  } else {
    print_line(fmt::format("Send your friends {}?online=1", url));
  }
  if (options.host.starts_with("127.") || options.host == "::1")
    print_line("Only this machine can reach it. For others, add --host 0.0.0.0.");
  print(qr_code(options.site.empty() ? url : url + "?online=1"));
  flush_output();
}

int remove_from_records(const std::filesystem::path& data, const Arguments& arguments) {
  const std::string path = data / server::records_file;
  in_file(path, [&] {
    std::error_code unreadable;
    require(std::filesystem::exists(path, unreadable), "there are no records here");
    server::Records records(path);
    for (const std::string& run : arguments.texts("--remove-run")) {
      records.remove_run(run);
      print_line("Removed run " + run + ".");
    }
    for (const std::string& name : arguments.texts("--remove-name"))
      print_line(fmt::format("Removed {}, and its runs: {}.", in_quotes(name), records.remove_name(name)));
  });
  return exit_done;
}

}  // namespace

int run_serve(const Arguments& arguments) {
  const std::string host = lower_case(arguments.text("--host", "127.0.0.1"));
  const server::Options options{.host = host == "localhost" ? "127.0.0.1" : host,
                                .port = arguments.whole("--port", 0, UINT16_MAX, usual_port),
                                .data = arguments.has("--data") ? std::filesystem::path(arguments.text("--data"))
                                                                : platform::home_folder() / "server",
                                .site = arguments.text("--site")};
  if (arguments.has("--remove-run") || arguments.has("--remove-name"))
    return remove_from_records(options.data, arguments);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP})
    platform::catch_signal(signal, [](int /*signal*/) { server_stops = 1; });
  // A write past the size that files may have then fails as it would on a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  server::serve(
      options, [&](int32_t port) { announce(options, port); }, [] { return server_stops != 0; });
  return exit_done;
}

}  // namespace clew::cli
