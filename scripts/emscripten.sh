# shellcheck shell=bash
# Finds or installs what the browser build needs besides Debian's packages. For other scripts to source.

. scripts/conda.sh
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
  use_conda emscripten "emscripten=$emscripten_version"
}
