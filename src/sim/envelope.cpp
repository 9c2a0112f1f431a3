#include "sim/envelope.hpp"

#include <fmt/core.h>

#include "core/hash.hpp"
#include "core/text.hpp"

namespace clew::sim {
namespace {

std::string first_line(std::string_view kind, int64_t version, std::string_view body) {
  const uint64_t checksum = Hasher().add(kind).add(static_cast<uint64_t>(version)).add(body).value();
  return fmt::format("clew {} {} {} {}\n", kind, version, body.size(), hash_text(checksum));
}

}  // namespace

std::string seal(Format format, std::string body) {
  body.insert(0, first_line(format.kind, format.version, body));
  return body;
}

Unsealed unseal_any_version(Format format, std::string_view bytes) {
  require(!bytes.empty(), "the file is empty");
  const std::string opening = fmt::format("clew {} ", format.kind);
  if (!bytes.starts_with(opening) && !opening.starts_with(bytes)) {
    throw Error(fmt::format("this is not a Clew {} file", format.kind));
  }
  constexpr size_t longest_line = 100;
  const size_t line_end = bytes.substr(0, longest_line).find('\n');
  require(line_end != std::string_view::npos, "the file is cut short or damaged in its first line");
  const std::string_view line = bytes.substr(0, line_end + 1);
  const std::string_view body = bytes.substr(line.size());

  const std::vector<std::string_view> words = split(line, ' ');
  require(words.size() == 5, "the file's first line is damaged");
  const int64_t version = parse_whole(words[2]).value_or(0);
  const int64_t size = parse_whole(words[3]).value_or(0);
  if (size > static_cast<int64_t>(body.size())) {
    throw Error(fmt::format("the file is cut short: it has {} of {} bytes", body.size(), size));
  }
  require(version >= 1 && line == first_line(format.kind, version, body),
          "the file is damaged or was altered: its checksum does not match");
  if (version > format.version) {
    throw Error::unknown(fmt::format("a newer Clew wrote this file, in format {}; this one reads up to format {}",
                                     version, format.version));
  }
  return {static_cast<int32_t>(version), body};
}

}  // namespace clew::sim
