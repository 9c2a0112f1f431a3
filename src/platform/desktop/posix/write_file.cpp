#include "platform/desktop/write_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <optional>

#include "core/error.hpp"

namespace clew::platform {
namespace {

namespace fs = std::filesystem;

Error cannot_write(const std::string& path, int code) {
  return Error(fmt::format("cannot write it: {}", std::strerror(code)), 0, path);
}

fs::path folder_of(const fs::path& path) { return path.has_parent_path() ? path.parent_path() : "."; }

/// The system's error code, or 0.
int write_all(const std::string& path, std::string_view bytes, bool flush, std::optional<mode_t> mode = {}) {
  const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (file < 0) return errno;
  // Some file systems have no modes, which is no reason to refuse.
  if (mode) ::fchmod(file, *mode);
  int code = 0;
  while (!bytes.empty() && code == 0) {
    const ssize_t count = ::write(file, bytes.data(), bytes.size());
    if (count >= 0) bytes.remove_prefix(static_cast<size_t>(count));
    if (count < 0 && errno != EINTR) code = errno;
  }
  if (code == 0 && flush && ::fsync(file) != 0) code = errno;
  if (::close(file) != 0 && code == 0) code = errno;
  return code;
}

/// A rename lasts through a power cut only once its folder is flushed.
void flush_folder(const fs::path& path) {
  const int folder = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (folder < 0) return;
  ::fsync(folder);
  ::close(folder);
}

/// A pipe, a device or a link is written through, since a rename would replace it.
bool is_written_in_place(const std::string& path) {
  std::error_code missing;
  const fs::file_status status = fs::symlink_status(path, missing);
  return fs::exists(status) && !fs::is_regular_file(status);
}

/// Nothing for a file that is not there. Throws for a read-only one, which a rename, or the root user, would replace.
std::optional<mode_t> mode_of_writable(const std::string& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) return std::nullopt;
  if ((status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0) throw Error("cannot write it: it is read-only", 0, path);
  if (::access(path.c_str(), W_OK) != 0) throw cannot_write(path, errno);
  return status.st_mode & ACCESSPERMS;
}

}  // namespace

void write_file(const std::string& path, std::string_view bytes) {
  const std::optional<mode_t> mode = mode_of_writable(path);
  if (is_written_in_place(path)) {
    if (const int code = write_all(path, bytes, false)) throw cannot_write(path, code);
    return;
  }
  const std::string temporary = fmt::format("{}.{}{}", path, ::getpid(), unfinished_ending);
  int code = write_all(temporary, bytes, true, mode);
  if (code == 0 && ::rename(temporary.c_str(), path.c_str()) != 0) code = errno;
  if (code != 0) {
    ::unlink(temporary.c_str());
    throw cannot_write(path, code);
  }
  flush_folder(folder_of(path));
}

void expect_writable(const std::string& path) {
  std::error_code missing;
  if (fs::is_directory(path, missing)) throw cannot_write(path, EISDIR);
  mode_of_writable(path);
  if (!is_written_in_place(path) && ::access(folder_of(path).c_str(), W_OK) != 0) throw cannot_write(path, errno);
}

}  // namespace clew::platform
