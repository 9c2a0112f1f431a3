# shellcheck shell=bash
# Finds or installs what the browser build needs besides Debian's packages. For other scripts to source.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/clew
emscripten_version=3.1.58
library_sources=$tools/sources

can_have_emscripten() {
  [[ -x $tools/emscripten/bin/emcc ]] || command -v micromamba >/dev/null || command -v emcc >/dev/null
}

# Puts Emscripten on the PATH: conda-forge's build of the tested version where it can be had, or else the user's own.
need_emscripten() {
  if ! can_have_emscripten; then
    echo "The browser version needs Emscripten: put emcc ($emscripten_version is tested) or micromamba on the PATH." >&2
    return 1
  fi
  if [[ ! -e $tools/emscripten/installed ]] && command -v micromamba >/dev/null; then
    if [[ ! -x $tools/emscripten/bin/emcc ]] || ! PATH=$tools/emscripten/bin:$PATH emcc --version &>/dev/null; then
      echo "Installing with micromamba, into $tools (2 GB): emscripten $emscripten_version" >&2
      rm -rf "$tools/emscripten"
      micromamba create -q -y -p "$tools/emscripten" --override-channels -c conda-forge "emscripten=$emscripten_version" >&2 </dev/null
    fi
    touch "$tools/emscripten/installed"
  fi
  [[ ! -e $tools/emscripten/installed ]] || PATH=$tools/emscripten/bin:$PATH
}

# Unpacks the distribution's sources of the libraries that must be compiled for the browser. apt is given a source
# list and a state of its own, so this needs no root and changes nothing in the system.
need_library_sources() (
  local name release missing=()
  for name in fmtlib pugixml zlib libpng1.6 libzstd libjpeg-turbo giflib libunibreak; do
    [[ -d $library_sources/$name ]] || missing+=("$name")
  done
  ((${#missing[@]})) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "Unpack the sources of these libraries into folders of these names in $library_sources: ${missing[*]}" >&2
    return 1
  fi
  echo "Fetching sources with apt, into $library_sources: ${missing[*]}" >&2
  mkdir -p "$library_sources"
  work=$(mktemp -d "$library_sources/fetching.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  cd "$work" || return
  mkdir -p lists/partial parts
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  # shellcheck disable=SC2016 # The dollars are apt's.
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' |
    grep -E " $release(-updates|-security)? (main|universe)$" | sort -u >sources.list
  local own=(-o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/parts"
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
  apt-get "${own[@]}" update -qq >&2
  for name in "${missing[@]}"; do
    if ! apt-get "${own[@]}" source -qq --only-source "$name" &>/dev/null; then
      local from=$release
      # Not every mirror holds Debian 12's libunibreak at all. Clew builds with Debian 13's too.
      if [[ $name/$release == libunibreak/bookworm ]]; then
        from=trixie
        sed -n 's/ bookworm main$/ trixie main/p' sources.list >parts/trixie.list
        apt-get "${own[@]}" update -qq >&2
      fi
      echo "The mirror does not hold the latest update of $name, so $from's own version is used." >&2
      apt-get "${own[@]}" source -qq --only-source "$name/$from" >/dev/null
    fi
    mv "$name"-*/ "$library_sources/$name"
  done
)
