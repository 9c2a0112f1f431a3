#include <utility>

#include "platform/desktop/system.hpp"
#include "platform/desktop/windows/file_handle.hpp"

namespace clew::platform {
namespace {

struct FileLock final : Storage::Lock {
  explicit FileLock(FileHandle held) : file(std::move(held)) {}

  FileHandle file;
};

}  // namespace

// The lock is a file that is shared with nobody.
std::unique_ptr<Storage::Lock> lock_file(const std::filesystem::path& path, bool wait) {
  constexpr DWORD pause_milliseconds = 5;
  // Access is also denied for a moment while the last holder's file is being deleted.
  int denials_left = 10;
  while (true) {
    FileHandle file = open_file(path, GENERIC_READ, 0, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE);
    const DWORD code = file ? ERROR_SUCCESS : GetLastError();
    const bool held = code == ERROR_SHARING_VIOLATION;
    if (held && !wait) return nullptr;
    if (!held && (code != ERROR_ACCESS_DENIED || denials_left-- == 0))
      return std::make_unique<FileLock>(std::move(file));
    Sleep(pause_milliseconds);
  }
}

}  // namespace clew::platform
