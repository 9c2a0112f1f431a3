#include "sim/replay.hpp"

#include "core/codec.hpp"
#include "core/json.hpp"

namespace clew::sim {
namespace {

constexpr size_t hash_bytes = 4;
constexpr size_t largest_header = size_t{8} << 20;

}  // namespace

// The body is a line of JSON, the hashes, and then the inputs.
std::string write_replay(const Replay& replay) {
  std::string body = to_json(Value::map({{"setup", encode(replay.setup)},
                                         {"result", encode(replay.result)},
                                         {"notes", replay.notes},
                                         {"snapshot", replay.snapshot}}));
  body += '\n';
  for (const uint32_t hash : replay.hashes) {
    for (size_t byte = 0; byte < hash_bytes; ++byte) body += static_cast<char>(hash >> (8 * byte));
  }
  return seal(replay_format, body + replay.inputs.pack());
}

Replay read_replay(std::string_view bytes) {
  require(bytes.size() <= largest_replay, "larger than the limit of 32 MB");
  std::string_view body = unseal(replay_format, bytes);
  const size_t header_end = body.substr(0, largest_header).find('\n');
  require(header_end != std::string_view::npos, "its setup is broken, or larger than the limit of 8 MB");
  const Value header = parse_json(body.substr(0, header_end));
  body.remove_prefix(header_end + 1);

  Replay replay;
  decode(header.at("setup"), replay.setup);
  decode(header.at("result"), replay.result);
  replay.notes = header.at("notes").as_map();
  replay.snapshot = header.at("snapshot");
  for (const Value* table : {&replay.setup.tuning, &replay.setup.content, &replay.result.tally.details})
    table->as_map();

  const Ticks ticks = replay.result.ticks;
  require(ticks >= 0 && ticks <= longest_run, "it claims to be longer than the limit of 12 hours");
  require(body.size() / hash_bytes >= static_cast<size_t>(ticks / ticks_per_second), "its hashes are cut short");
  replay.hashes.resize(ticks / ticks_per_second);
  for (uint32_t& hash : replay.hashes) {
    for (size_t byte = 0; byte < hash_bytes; ++byte) hash |= uint32_t{static_cast<uint8_t>(body[byte])} << (8 * byte);
    body.remove_prefix(hash_bytes);
  }
  replay.inputs = InputLog::unpack(body);
  require(replay.inputs.size() >= ticks, "it has fewer inputs than ticks");
  return replay;
}

}  // namespace clew::sim
