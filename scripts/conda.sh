# shellcheck shell=bash
# Installs the tools that are wanted newer than Debian's. For other scripts to source.

. scripts/sources.sh

# use_conda FOLDER PACKAGE...: puts conda-forge's build first on the PATH. Without micromamba, the user's own is used.
use_conda() {
  local folder=$tools/$1
  shift
  if [[ ! -e $folder/installed ]] && command -v micromamba >/dev/null; then
    echo "Installing with micromamba, into $folder: $*" >&2
    rm -rf "$folder"
    micromamba create -q -y -p "$folder" --override-channels -c conda-forge "$@" >&2 </dev/null
    touch "$folder/installed"
  fi
  [[ ! -e $folder/installed ]] || PATH=$folder/bin:$PATH
}

# From 22 on, clang-tidy does not search the libraries' headers, and takes a third of the time.
need_clang_tidy() { use_conda clang-tidy-22 clang-tools=22.1.0 clang-22=22.1.0; }
