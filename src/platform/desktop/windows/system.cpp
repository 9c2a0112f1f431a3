#include "platform/desktop/system.hpp"

#include <SDL.h>
#include <glad/gl.h>
#include <windows.h>

#include <psapi.h>
#include <shlobj.h>

#include "core/error.hpp"

namespace clew::platform {
namespace {

/// The keyboard's shortcut to one of Windows' aids. It is left alone for someone who is using the aid. The change is
/// never stored, so after a crash it lasts only until the user signs out.
template <class Aid, UINT get, UINT set, DWORD in_use, DWORD shortcut>
void allow_shortcut(bool allowed) {
  static bool taken = false;
  Aid aid{.cbSize = sizeof(Aid)};
  if ((allowed && !taken) || !SystemParametersInfoW(get, sizeof aid, &aid, 0)) return;
  if (!allowed && (aid.dwFlags & (in_use | shortcut)) != shortcut) return;
  aid.dwFlags = allowed ? aid.dwFlags | shortcut : aid.dwFlags & ~shortcut;
  if (SystemParametersInfoW(set, sizeof aid, &aid, 0)) taken = !allowed;
}

}  // namespace

std::filesystem::path usual_home_folder() {
  wchar_t* folder = nullptr;
  const HRESULT result = SHGetKnownFolderPath(FOLDERID_RoamingAppData, KF_FLAG_CREATE, nullptr, &folder);
  const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owned(folder, CoTaskMemFree);
  require(SUCCEEDED(result), "Windows has no folder for this user's data; set CLEW_HOME to one");
  return std::filesystem::path(folder) / "Clew";
}

// Windows has none of its own that takes settings.
void set_up_software_renderer() {}

bool offers_gl_es() { return false; }

bool load_gl() {
  const int version =
      gladLoadGL([](const char* name) { return reinterpret_cast<GLADapiproc>(SDL_GL_GetProcAddress(name)); });
  return version >= GLAD_MAKE_VERSION(3, 3);
}

void allow_shift_shortcuts(bool allowed) {
  allow_shortcut<STICKYKEYS, SPI_GETSTICKYKEYS, SPI_SETSTICKYKEYS, SKF_STICKYKEYSON, SKF_HOTKEYACTIVE>(allowed);
  allow_shortcut<FILTERKEYS, SPI_GETFILTERKEYS, SPI_SETFILTERKEYS, FKF_FILTERKEYSON, FKF_HOTKEYACTIVE>(allowed);
}

double resident_megabytes() {
  PROCESS_MEMORY_COUNTERS counters{};
  GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
  return static_cast<double>(counters.WorkingSetSize) / 1e6;
}

}  // namespace clew::platform
