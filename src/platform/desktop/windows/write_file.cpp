#include "platform/desktop/write_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <system_error>

#include "core/error.hpp"
#include "platform/desktop/windows/file_handle.hpp"

namespace clew::platform {
namespace {

namespace fs = std::filesystem;

Error cannot_write(const std::string& path, DWORD code) {
  return Error("cannot write it: " + std::system_category().message(static_cast<int>(code)), 0, path);
}

/// The system's error code, or 0.
DWORD write_all(const fs::path& path, std::string_view bytes, DWORD creation) {
  constexpr size_t most_at_once = size_t{1} << 24;
  const FileHandle file = open_file(path, GENERIC_WRITE, share_all, creation);
  if (!file) return GetLastError();
  for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
    const auto size = static_cast<DWORD>(std::min(bytes.size(), most_at_once));
    if (!WriteFile(file.get(), bytes.data(), size, &count, nullptr)) return GetLastError();
  }
  if (GetFileType(file.get()) != FILE_TYPE_DISK) return ERROR_SUCCESS;
  return SetEndOfFile(file.get()) && FlushFileBuffers(file.get()) ? ERROR_SUCCESS : GetLastError();
}

/// A file cannot be replaced while it is being read, as a virus scanner does to every new one, so this is patient.
DWORD replace(const fs::path& from, const fs::path& to) {
  constexpr DWORD longest_pause_milliseconds = 512;
  for (DWORD pause = 1;; pause *= 2) {
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return ERROR_SUCCESS;
    const DWORD code = GetLastError();
    if ((code != ERROR_ACCESS_DENIED && code != ERROR_SHARING_VIOLATION) || pause > longest_pause_milliseconds)
      return code;
    Sleep(pause);
  }
}

/// A pipe, or a name such as NUL. Even to ask for a pipe's attributes would connect to it.
bool is_device(const fs::path& path) {
  std::error_code no_name;
  return fs::absolute(path, no_name).native().starts_with(LR"(\\.\)");
}

bool has_attribute(const fs::path& path, DWORD attribute) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

/// Files that a cloud drive keeps are reparse points too, and are no links.
bool is_link(const fs::path& path) {
  if (!has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT)) return false;
  const FileHandle file = open_file(path, 0, share_all, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT);
  FILE_ATTRIBUTE_TAG_INFO found{};
  return file && GetFileInformationByHandleEx(file.get(), FileAttributeTagInfo, &found, sizeof found) &&
         found.ReparseTag == IO_REPARSE_TAG_SYMLINK;
}

void expect_replaceable(const std::string& path) {
  if (has_attribute(path, FILE_ATTRIBUTE_DIRECTORY)) throw Error("cannot write it: it is a folder", 0, path);
  if (has_attribute(path, FILE_ATTRIBUTE_READONLY)) throw Error("cannot write it: it is read-only", 0, path);
}

fs::path unfinished_name(const std::string& path) {
  return fmt::format("{}.{}{}", path, GetCurrentProcessId(), unfinished_ending);
}

}  // namespace

void write_file(const std::string& path, std::string_view bytes) {
  if (is_device(path) || is_link(path)) {
    if (const DWORD code = write_all(path, bytes, OPEN_EXISTING)) throw cannot_write(path, code);
    return;
  }
  expect_replaceable(path);
  const fs::path temporary = unfinished_name(path);
  DWORD code = write_all(temporary, bytes, CREATE_ALWAYS);
  if (code == ERROR_SUCCESS) code = replace(temporary, path);
  if (code != ERROR_SUCCESS) {
    DeleteFileW(temporary.c_str());
    throw cannot_write(path, code);
  }
}

// Only an attempt tells whether a folder takes new files.
void expect_writable(const std::string& path) {
  if (is_device(path) || is_link(path)) return;
  expect_replaceable(path);
  const fs::path temporary = unfinished_name(path);
  const FileHandle file = open_file(temporary, GENERIC_WRITE, share_all, CREATE_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE);
  if (!file) throw cannot_write(path, GetLastError());
}

}  // namespace clew::platform
