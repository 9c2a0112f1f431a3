#include "sim/replay.hpp"

#include <utility>

#include "core/codec.hpp"
#include "core/json.hpp"
#include "sim/input_coding.hpp"

namespace clew::sim {
namespace {

constexpr size_t hash_bytes = 4;
constexpr size_t largest_header = size_t{8} << 20;
/// The rest of the header is room for the notes and a snapshot.
constexpr size_t largest_setup = size_t{7} << 20;

// The body is a line of JSON, the hashes, and then the inputs.
std::string write_body(Value header, const Replay& replay) {
  header.set("result", encode(replay.result)).set("notes", replay.notes).set("snapshot", replay.snapshot);
  std::string body = to_json(header) + '\n';
  for (const uint32_t hash : replay.hashes) {
    for (size_t byte = 0; byte < hash_bytes; ++byte) body += static_cast<char>(hash >> (8 * byte));
  }
  return body + pack_inputs(replay.inputs);
}

/// Reads into `replay` the parts of the header that `write_body` adds.
Value take_header(std::string_view& body, Replay& replay) {
  const size_t header_end = body.substr(0, largest_header).find('\n');
  require(header_end != std::string_view::npos, "its setup is broken, or larger than the limit of 8 MB");
  Value header = parse_json(body.substr(0, header_end));
  body.remove_prefix(header_end + 1);
  decode(header.at("result"), replay.result);
  replay.result.tally.details.as_map();
  replay.notes = header.at("notes").as_map();
  replay.snapshot = header.at("snapshot");
  require(replay.result.ticks >= 0 && replay.result.ticks <= longest_run,
          "it claims to be longer than the limit of 12 hours");
  return header;
}

std::vector<uint32_t> take_hashes(std::string_view& body, int32_t count) {
  require(count >= 0 && body.size() / hash_bytes >= static_cast<size_t>(count), "its hashes are cut short");
  std::vector<uint32_t> hashes(count);
  for (uint32_t& hash : hashes) {
    for (size_t byte = 0; byte < hash_bytes; ++byte) hash |= uint32_t{static_cast<uint8_t>(body[byte])} << (8 * byte);
    body.remove_prefix(hash_bytes);
  }
  return hashes;
}

}  // namespace

std::string write_replay(const Replay& replay) {
  return seal(replay_format, write_body(Value::map({{"setup", encode(replay.setup)}}), replay));
}

Replay read_replay(std::string_view bytes) {
  require(bytes.size() <= largest_replay, "larger than the limit of 32 MB");
  auto [version, body] = unseal_any_version(replay_format, bytes);
  Replay replay;
  const Value header = take_header(body, replay);
  decode(header.at("setup"), replay.setup);
  for (const Value* table : {&replay.setup.tuning, &replay.setup.content}) table->as_map();
  replay.hashes = take_hashes(body, replay.result.ticks / ticks_per_second);
  replay.inputs = version == 1 ? unpack_inputs_of_format_1(body) : unpack_inputs(body);
  require(replay.inputs.size() >= replay.result.ticks, "it has fewer inputs than ticks");
  return replay;
}

void require_recordable(const Setup& setup) {
  require(to_json(encode(setup)).size() <= largest_setup,
          "it holds too much: a replay has room for 7 MB of tuning, content and maze");
}

bool leads_to(const Replay& earlier, const Replay& later) {
  return earlier.setup == later.setup && earlier.inputs == later.inputs.part(0, earlier.inputs.size());
}

std::string write_sequel(const Sequel& sequel) {
  return seal(sequel_format, write_body(Value::map({{"from", encode(sequel.from)}}), sequel.rest));
}

Sequel read_sequel(std::string_view bytes) {
  require(bytes.size() <= largest_replay, "larger than the limit of 32 MB");
  std::string_view body = unseal(sequel_format, bytes);
  Sequel sequel;
  Replay& rest = sequel.rest;
  const Value header = take_header(body, rest);
  decode(header.at("from"), sequel.from);
  rest.hashes = take_hashes(body, rest.result.ticks / ticks_per_second - sequel.from.hashes);
  rest.inputs = unpack_inputs(body);
  const int32_t length = sequel.from.inputs + rest.inputs.size();
  require(sequel.from.inputs >= 0 && sequel.from.hashes >= 0 && length >= rest.result.ticks && length <= longest_run,
          "its length is out of range");
  return sequel;
}

void extend(Replay& save, Sequel sequel) {
  Replay& rest = sequel.rest;
  const int32_t shared = save.inputs.size() - sequel.from.inputs;
  require(shared >= 0 && sequel.from.hashes <= std::ssize(save.hashes), "the part of the save before it is missing");
  if (shared >= rest.inputs.size()) return;
  save.inputs.append(rest.inputs.part(shared, rest.inputs.size()));
  save.hashes.resize(sequel.from.hashes);
  save.hashes.insert(save.hashes.end(), rest.hashes.begin(), rest.hashes.end());
  save.result = std::move(rest.result);
  save.notes = std::move(rest.notes);
  save.snapshot = std::move(rest.snapshot);
}

}  // namespace clew::sim
