#include "server/listener.hpp"

#include <libwebsockets.h>
#include <sodium.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <ctime>
#include <utility>

#include "server/hub.hpp"
#include "server/limits.hpp"
#include "server/site.hpp"

namespace clew::server {
namespace {

using net::Cause;

/// For HTTP, and for those that are being turned away.
constexpr size_t spare_sockets = 1000;
constexpr int wake_every = 200 * LWS_US_PER_MS;
constexpr size_t read_size = 4096;
constexpr size_t header_room = 1024;
constexpr std::string_view usual_headers = "x-content-type-options: nosniff\r\ncache-control: no-cache\r\n";

struct Connection {
  lws* socket;
  std::string address;
  std::string partial;
  double partial_since = 0;
  /// Lines that go as one message, after room for its header.
  std::string unsent;
  bool closing = false;
};

unsigned char* as_bytes(char* text) { return reinterpret_cast<unsigned char*>(text); }

/// Both give what a callback returns.
int end_request(lws* socket) { return lws_http_transaction_completed(socket) != 0 ? -1 : 0; }

int respond(lws* socket, const Response& response) {
  if (!response.file.empty()) {
    const int status = lws_serve_http_file(socket, response.file.c_str(), response.type.c_str(), usual_headers.data(),
                                           usual_headers.size());
    return status < 0 ? -1 : status > 0 ? end_request(socket) : 0;
  }
  std::string head(LWS_PRE + header_room, ' ');
  unsigned char* const start = as_bytes(head.data()) + LWS_PRE;
  unsigned char* end = start;
  if (lws_add_http_common_headers(socket, response.status, response.type.c_str(), response.body.size(), &end,
                                  start + header_room) != 0)
    return -1;
  end = std::ranges::copy(usual_headers, end).out;
  std::string body = std::string(LWS_PRE, ' ') + response.body;
  if (lws_finalize_write_http_header(socket, start, &end, start + header_room) != 0 ||
      lws_write(socket, as_bytes(body.data()) + LWS_PRE, response.body.size(), LWS_WRITE_HTTP_FINAL) < 0)
    return -1;
  return end_request(socket);
}

class Listener final : public Outlet {
 public:
  Listener(const Options& options, const std::string& records)
      : site_(in_file(records, [&] { return Site(options.site, records); })),
        context_(listen(options), lws_context_destroy) {
    require(context_ != nullptr && port() > 0, "cannot listen on port " + std::to_string(options.port) + " of " +
                                                   options.host +
                                                   "; it may be in use, or not an address of this machine");
    const int judges = static_cast<int>(std::max(std::thread::hardware_concurrency(), 2U));
    hub_.emplace(*this, records, judges, [context = context_.get()] { lws_cancel_service(context); });
  }
  Listener(const Listener&) = delete;

  ~Listener() override {
    hub_.reset();
    context_.reset();
  }

  int32_t port() const {
    lws_vhost* host = lws_get_vhost_by_name(context_.get(), "default");
    return host != nullptr ? lws_get_vhost_listen_port(host) : 0;
  }

  void serve_once() {
    if (!hub_) return;
    // The library waits for a socket or a timer, so there must be one.
    lws_sul_schedule(
        context_.get(), 0, &timer_, [](lws_sorted_usec_list_t* /*timer*/) {}, wake_every);
    lws_service(context_.get(), 0);
    hub_->update();
    if (seconds() - swept_ > 1) sweep(*hub_);
  }

  void send(Peer peer, std::string_view line) override {
    const auto found = connections_.find(peer);
    if (found == connections_.end() || found->second.closing) return;
    Connection& connection = found->second;
    if (connection.unsent.size() + line.size() > largest_backlog) return kill(connection);
    if (connection.unsent.empty()) lws_callback_on_writable(connection.socket);
    connection.unsent.append(connection.unsent.empty() ? std::string(LWS_PRE, ' ') : "\n").append(line);
  }

  void close(Peer peer) override {
    const auto found = connections_.find(peer);
    if (found == connections_.end() || std::exchange(found->second.closing, true)) return;
    found->second.partial = {};
    lws_callback_on_writable(found->second.socket);
    lws_set_timeout(found->second.socket, PENDING_TIMEOUT_USER_OK, seconds_of_patience);
  }

  double seconds() const override {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
  }
  int64_t utc_seconds() const override { return std::time(nullptr); }
  uint64_t entropy() override {
    uint64_t bits = 0;
    randombytes_buf(&bits, sizeof bits);
    return bits;
  }

 private:
  static int on_event(lws* socket, lws_callback_reasons reason, void* session, void* bytes, size_t size) {
    auto& self = *static_cast<Listener*>(lws_context_user(lws_get_context(socket)));
    if (!self.hub_) return lws_callback_http_dummy(socket, reason, session, bytes, size);
    const auto text = [&] { return std::string_view(static_cast<const char*>(bytes), size); };
    auto* const peer = static_cast<Peer*>(session);
    switch (reason) {
      case LWS_CALLBACK_HTTP:
        if (lws_hdr_total_length(socket, WSI_TOKEN_GET_URI) + lws_hdr_total_length(socket, WSI_TOKEN_HEAD_URI) > 0)
          return respond(socket, self.site_.get(text()));
        respond(socket, {.status = HTTP_STATUS_METHOD_NOT_ALLOWED, .body = "Only GET is served.\n"});
        return -1;
      case LWS_CALLBACK_ESTABLISHED: self.admit(*self.hub_, socket, *peer = ++self.peers_); return 0;
      case LWS_CALLBACK_RECEIVE: self.read(*self.hub_, *peer, text()); return 0;
      case LWS_CALLBACK_SERVER_WRITEABLE: return self.write(*peer);
      case LWS_CALLBACK_CLOSED:
        self.connections_.erase(*peer);
        self.hub_->disconnect(*peer);
        return 0;
      default: return lws_callback_http_dummy(socket, reason, session, bytes, size);
    }
  }

  lws_context* listen(const Options& options) {
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = std::min<rlim_t>(files.rlim_max, 2 * (most_connections + spare_sockets));
    setrlimit(RLIMIT_NOFILE, &files);
    lws_set_log_level(0, nullptr);

    static const std::array<lws_protocols, 2> protocols{{{.name = "http",
                                                          .callback = on_event,
                                                          .per_session_data_size = sizeof(Peer),
                                                          .rx_buffer_size = read_size,
                                                          .tx_packet_size = largest_backlog}}};
    static const lws_retry_bo_t pings{.secs_since_valid_ping = seconds_of_patience,
                                      .secs_since_valid_hangup = 2 * seconds_of_patience};
    lws_context_creation_info settings{};
    settings.port = options.port;
    if (options.host != "0.0.0.0" && options.host != "::") settings.iface = options.host.c_str();
    settings.options = LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND;
    if (options.host.find(':') == std::string::npos) settings.options |= LWS_SERVER_OPTION_DISABLE_IPV6;
    settings.protocols = protocols.data();
    settings.retry_and_idle_policy = &pings;
    settings.timeout_secs = settings.timeout_secs_ah_idle = seconds_of_patience;
    settings.max_http_header_data = 2 * read_size;
    settings.uid = settings.gid = -1;
    settings.user = this;
    return lws_create_context(&settings);
  }

  void admit(Hub& hub, lws* socket, Peer peer) {
    std::array<char, INET6_ADDRSTRLEN> name{};
    lws_get_peer_simple(socket, name.data(), name.size());
    const std::string address = name.data();
    connections_[peer] = {socket, address};
    hub.connect(peer);
    if (address.starts_with("127.") || address.starts_with("::ffff:127.") || address == "::1") return;
    const auto is_from_there = [&](const auto& it) { return it.second.address == address; };
    if (std::cmp_greater(std::ranges::count_if(connections_, is_from_there), most_connections_an_address))
      hub.turn_away(peer, Cause::full, "too many connections come from your address");
  }

  void read(Hub& hub, Peer peer, std::string_view piece) {
    Connection& connection = connections_.at(peer);
    if (connection.closing) return;
    if (connection.partial.empty()) connection.partial_since = seconds();
    if (connection.partial.append(piece).size() > net::largest_upload)
      return hub.turn_away(peer, Cause::broken, "the message is larger than the limit of 512 KB");
    if (lws_is_final_fragment(connection.socket) != 0) hub.receive(peer, std::exchange(connection.partial, {}));
  }

  int write(Peer peer) {
    Connection& connection = connections_.at(peer);
    // Closing at once, with input unread, would reset the link and lose the reason.
    if (connection.closing) lws_set_timeout(connection.socket, PENDING_TIMEOUT_USER_OK, 1);
    if (connection.unsent.empty()) return 0;
    std::string text = std::exchange(connection.unsent, {});
    return lws_write(connection.socket, as_bytes(text.data()) + LWS_PRE, text.size() - LWS_PRE, LWS_WRITE_TEXT) < 0 ? -1
                                                                                                                    : 0;
  }

  /// For one that would not read a reason.
  static void kill(Connection& connection) {
    connection.closing = true;
    connection.partial = connection.unsent = {};
    lws_set_timeout(connection.socket, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
  }

  void sweep(Hub& hub) {
    swept_ = seconds();
    size_t held = 0;
    for (auto& [peer, connection] : connections_) {
      if (!connection.partial.empty() && swept_ - connection.partial_since > seconds_of_patience)
        hub.turn_away(peer, Cause::broken, "the rest of the message never came");
      held += connection.partial.size() + connection.unsent.size();
    }
    if (held <= all_backlogs) return;
    for (auto& [peer, connection] : connections_) {
      if (connection.partial.size() + connection.unsent.size() > all_backlogs / most_connections) kill(connection);
    }
  }

  Site site_;
  std::map<Peer, Connection> connections_;
  Peer peers_ = 0;
  double swept_ = 0;
  lws_sorted_usec_list_t timer_{};
  /// Empty while the port is being opened and closed.
  std::optional<Hub> hub_;
  std::unique_ptr<lws_context, void (*)(lws_context*)> context_;
};

}  // namespace

void serve(const Options& options, const std::function<void(int32_t port)>& listening,
           const std::function<bool()>& stops) {
  std::error_code problem;
  std::filesystem::create_directories(options.data, problem);
  if (problem) throw Error(problem.message(), 0, options.data);
  Listener listener(options, options.data / records_file);
  listening(listener.port());
  while (!stops()) listener.serve_once();
}

}  // namespace clew::server
