#include "net/protocol.hpp"

#include <fmt/core.h>

#include "core/codec.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace clew::net {
namespace {

/// No message to a server has more. Counting them is far quicker than parsing a huge one.
constexpr int64_t most_commas = 64;

template <class... Message>
std::string write_either(const std::variant<Message...>& message) {
  return std::visit([](const auto& it) { return to_json(Value::map({{"type", it.type}}).merge(encode(it))); }, message);
}

template <class... Message>
void read_either(std::string_view line, std::variant<Message...>& message) {
  Value::Map fields = parse_json(line).as_map();
  const auto typed = std::ranges::find(fields, "type", &Value::Entry::key);
  require(typed != fields.end(), "a message needs a type");
  const std::string type = typed->value.as_text();
  fields.erase(typed);
  const Value body(std::move(fields));
  if (type == Hello::type || type == Welcome::type) {
    if (const int64_t version = body.at("version").as_whole(0, INT32_MAX); version != protocol_version) {
      throw Error::unknown(fmt::format("one side speaks version {} of the protocol, and the other version {}",
                                       protocol_version, version));
    }
  }
  const bool is_known = ((type == Message::type && (message = decoded<Message>(body), true)) || ...);
  if (!is_known) throw Error("there is no message " + in_quotes(type));
}

}  // namespace

std::string write_to_server(const ToServer& message) { return write_either(message); }
std::string write_from_server(const FromServer& message) { return write_either(message); }

ToServer read_to_server(std::string_view line) {
  require(line.size() <= largest_upload, "the message is larger than the limit of 512 KB");
  require(std::ranges::count(line, ',') <= most_commas, "the message has too many parts");
  ToServer message;
  read_either(line, message);
  return message;
}

FromServer read_from_server(std::string_view line) {
  FromServer message;
  read_either(line, message);
  return message;
}

}  // namespace clew::net
