# shellcheck shell=bash
# Finds or installs what the browser build needs besides Debian's packages. For other scripts to source.

. scripts/sources.sh
emscripten_version=3.1.58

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
