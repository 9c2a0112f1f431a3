# shellcheck shell=bash
# Fetches the distribution's sources of the libraries that the browser and Windows builds compile. For other scripts to
# source.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/clew
library_sources=$tools/sources

# need_library_sources [NAME...]: unpacks those of cmake/source_libraries.cmake, and any others named. apt is given a
# source list and a state of its own, so this needs no root and changes nothing in the system.
# shellcheck disable=SC2120
need_library_sources() (
  local name release missing=()
  for name in fmtlib pugixml zlib libpng1.6 libzstd libjpeg-turbo giflib libunibreak "$@"; do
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
