#include "net/payloads.hpp"

#include <algorithm>

#include "content/packing.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "sim/input_coding.hpp"

namespace clew::net {
namespace {

constexpr size_t shortest_code = 3;
constexpr size_t longest_code = 8;

}  // namespace

std::string inputs_text(const sim::InputLog& inputs) {
  return inputs.size() == 0 ? "" : content::to_base64(sim::pack_inputs(inputs));
}

sim::InputLog inputs_from(std::string_view text) {
  sim::InputLog inputs;
  for (const std::string_view piece : split(text, ' ')) {
    if (!piece.empty()) inputs.append(sim::unpack_inputs(content::from_base64(piece)));
    require(inputs.size() <= longest_match, "the inputs are longer than a match can be");
  }
  for (const sim::InputLog::Stretch& stretch : inputs.stretches()) {
    require(stretch.inputs[1] == sim::Input{} && stretch.inputs.request() != sim::Request::retry,
            "the inputs are of two seats, or ask for a retry");
  }
  return inputs;
}

std::string replay_text(std::string_view file) {
  return content::to_base64(content::compress(file, content::Compression::zlib));
}

std::string replay_from(std::string_view text) {
  std::string file;
  content::expand(content::from_base64(text), content::Compression::zlib, [&](std::string_view piece) {
    require(file.append(piece).size() <= largest_sent_replay, "the replay is larger than the limit of 1 MB");
  });
  return file;
}

std::string fault_in_name(std::string_view name) {
  if (name.empty() || trimmed(name) != name || typeable(name, longest_name) != name)
    return "a name is 1 to 16 letters, with no space at either end";
  if (name.find_first_of("<>&\"\\{}*`") != std::string_view::npos)
    return R"(a name cannot have any of < > & " \ { } * `)";
  return "";
}

std::string room_code(std::string_view typed) {
  std::string code(trimmed(typed));
  std::ranges::transform(code, code.begin(),
                         [](char it) { return it >= 'a' && it <= 'z' ? static_cast<char>(it - 'a' + 'A') : it; });
  require(code.size() >= shortest_code && code.size() <= longest_code &&
              code.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") == std::string::npos,
          "a room's code is 3 to 8 letters and digits, not " + in_quotes(typed));
  return code;
}

}  // namespace clew::net
