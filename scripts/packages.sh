# shellcheck shell=bash
# Names the Debian packages that Clew needs, and installs those that are missing. For other scripts to source.

# shellcheck disable=SC2034
{
  build_packages=(
    g++ cmake ninja-build pkg-config
    libsdl2-dev libgles-dev libegl-dev libgl1-mesa-dri libglm-dev libpugixml-dev nlohmann-json3-dev
    libtomlplusplus-dev libfmt-dev libcli11-dev libstb-dev libpng-dev zlib1g-dev libzstd-dev librsvg2-bin
    libutfcpp-dev libjpeg-dev libgif-dev libwebsockets-dev libsqlite3-dev libsodium-dev libqrcodegencpp-dev
    fonts-lato fonts-vollkorn fonts-comfortaa fonts-gfs-neohellenic
    libunibreak-dev fonts-noto-cjk fonttools
  )
  test_packages=(libgtest-dev xvfb xdotool x11-xkb-utils imagemagick tiled gettext)
  web_packages=(
    cmake ninja-build dpkg-dev python3 pngquant librsvg2-bin libglm-dev nlohmann-json3-dev libtomlplusplus-dev libstb-dev
    libutfcpp-dev libdeflate-tools fonttools
    fonts-lato fonts-vollkorn fonts-comfortaa fonts-gfs-neohellenic fonts-noto-cjk gettext
  )
  windows_packages=(
    g++-mingw-w64-x86-64-posix cmake ninja-build dpkg-dev python3-glad icoutils librsvg2-bin libglm-dev
    nlohmann-json3-dev libtomlplusplus-dev libstb-dev libutfcpp-dev libcli11-dev
    fonts-lato fonts-vollkorn fonts-comfortaa fonts-gfs-neohellenic fonts-noto-cjk fonttools
  )
  windows_test_packages=(wine wine64 unzip)
  packaging_packages=(dpkg-dev file)
  package_test_packages=(appstream desktop-file-utils groff-base)
  browser_test_packages=(chromium)
  other_browser_packages=(firefox-esr webkit2gtk-driver)
  clang_packages=(clang-16 libclang-rt-16-dev)
  lint_packages=(libtcod-dev clang-format-16 shellcheck)
}

# need PACKAGE...: installs what is missing, after saying what. Without apt it names them, and leaves the rest to CMake.
need() {
  local package missing=() as_root=()
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    [[ -d build ]] || echo "Clew needs your system's equivalents of these Debian packages: $*" >&2
    return 0
  fi
  for package in "$@"; do
    grep -qx installed < <(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing with apt: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2 </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Node may come from elsewhere than apt.
need_node() {
  if ! command -v node >/dev/null || ! command -v npm >/dev/null; then need nodejs npm; fi
}

need_node_modules() {
  need_node
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund >&2
}
