// The wrapping of every stored file: a first line with its kind, format version, size and checksum.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/error.hpp"

namespace clew::sim {

struct Format {
  std::string_view kind;
  int32_t version;
};

std::string seal(Format format, std::string body);

struct Unsealed {
  int32_t version;
  std::string_view body;
};

/// Throws an Error for a file of another kind, cut short, altered, or of a later version.
Unsealed unseal_any_version(Format format, std::string_view bytes);
/// For a format whose older versions read like its latest.
inline std::string_view unseal(Format format, std::string_view bytes) { return unseal_any_version(format, bytes).body; }

}  // namespace clew::sim
