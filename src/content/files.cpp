#include "content/files.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>

#include "core/error.hpp"

namespace clew::content {

std::string read_file(const std::string& path, size_t most_bytes) {
  const auto too_large = [&] {
    return Error(fmt::format("larger than the limit of {} MB", most_bytes / megabyte), 0, path);
  };
  std::error_code no_size;
  const auto size = std::filesystem::file_size(path, no_size);
  if (!no_size && size > most_bytes) throw too_large();

  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) throw Error(fmt::format("cannot open it: {}", std::strerror(errno)), 0, path);
  std::string bytes;
  if (!no_size) bytes.reserve(size);
  // A pipe has no size, so the limit is held while reading too.
  std::array<char, 16384> chunk{};
  while (const size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
    bytes.append(chunk.data(), count);
    if (bytes.size() > most_bytes) throw too_large();
  }
  if (std::ferror(file.get()) != 0) throw Error(fmt::format("cannot read it: {}", std::strerror(errno)), 0, path);
  return bytes;
}

}  // namespace clew::content
