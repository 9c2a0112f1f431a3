// A Windows file that closes itself.
#pragma once

#include <windows.h>

#include <filesystem>
#include <memory>

namespace clew::platform {

using FileHandle = std::unique_ptr<void, decltype(&CloseHandle)>;

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// CreateFile. Null if it fails, and then GetLastError says why.
inline FileHandle open_file(const std::filesystem::path& path, DWORD access, DWORD sharing, DWORD creation,
                            DWORD flags = FILE_ATTRIBUTE_NORMAL) {
  HANDLE file = CreateFileW(path.c_str(), access, sharing, nullptr, creation, flags, nullptr);
  return {file == INVALID_HANDLE_VALUE ? nullptr : file, CloseHandle};
}

}  // namespace clew::platform
