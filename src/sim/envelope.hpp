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

/// The file is sound, but a later Clew wrote it.
class NewerFormat : public Error {
 public:
  using Error::Error;
};

std::string seal(Format format, std::string_view body);

/// The body of a sealed file. Throws NewerFormat, or an Error for a file of another kind, cut short or altered.
std::string_view unseal(Format format, std::string_view bytes);

}  // namespace clew::sim
