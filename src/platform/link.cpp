#include "platform/link.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::platform {
namespace {

constexpr int32_t plain_port = 80;
constexpr int32_t secure_port = 443;
constexpr size_t longest_address = 300;

}  // namespace

ServerAddress ServerAddress::parse(std::string_view link) {
  const auto expect = [whole = in_quotes(link)](bool holds) {
    require(holds, whole + " is no server's address, such as http://example.org:8000");
  };
  link = trimmed(link.substr(0, link.find_first_of("?#")));
  expect(link.size() <= longest_address);
  ServerAddress address;
  if (const size_t end = link.find("://"); end != std::string_view::npos) {
    const std::string scheme = lower_case(link.substr(0, end));
    address.secure = scheme == "https" || scheme == "wss";
    expect(address.secure || scheme == "http" || scheme == "ws");
    link.remove_prefix(end + 3);
  }
  std::string_view host = link.substr(0, link.find('/'));
  std::string_view folder = link.substr(host.size());
  if (constexpr std::string_view page = "index.html"; folder.ends_with(page)) folder.remove_suffix(page.size());
  address.folder = std::string(folder) + (folder.ends_with('/') ? "" : "/");
  address.port = address.secure ? secure_port : plain_port;
  if (const size_t colon = host.rfind(':'); colon != std::string_view::npos && !host.ends_with(']')) {
    const int64_t port = parse_whole(host.substr(colon + 1)).value_or(0);
    expect(port > 0 && port <= UINT16_MAX);
    address.port = static_cast<int32_t>(port);
    host = host.substr(0, colon);
  }
  const bool is_bracketed = host.starts_with('[') && host.ends_with(']');
  address.host = lower_case(is_bracketed ? host.substr(1, host.size() - 2) : host);
  const std::string plain = "abcdefghijklmnopqrstuvwxyz0123456789-_.";
  expect(!address.host.empty() &&
         address.host.find_first_not_of(plain + (is_bracketed ? ":" : "")) == std::string::npos &&
         lower_case(address.folder).find_first_not_of(plain + "/~%") == std::string::npos);
  return address;
}

std::string ServerAddress::authority() const {
  const std::string name = host.find(':') == std::string::npos ? host : "[" + host + "]";
  return port == (secure ? secure_port : plain_port) ? name : name + ":" + std::to_string(port);
}

}  // namespace clew::platform
