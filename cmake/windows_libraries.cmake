# The libraries of libraries.cmake, under the same names, for Windows.

enable_language(C)
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})

include(${CMAKE_CURRENT_LIST_DIR}/source_libraries.cmake)
clew_borrow_headers(CLI11::CLI11 CLI CLI.hpp)
find_package(Threads REQUIRED)

# Before 12.3, libstdc++ reads a path's bytes in the C locale and not as UTF-8. A mended header is put ahead of its own.
find_file(CLEW_PATH_HEADER bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES} REQUIRED NO_CMAKE_FIND_ROOT_PATH
          NO_DEFAULT_PATH)
file(READ ${CLEW_PATH_HEADER} header)
string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>" "_UCvt : std::codecvt_utf8_utf16<wchar_t>" header
               "${header}")
file(CONFIGURE OUTPUT ${borrowed}/bits/fs_path.h CONTENT "@header@" @ONLY)

# What is left is the window, input, gamepads, sound and the user's languages.
block()
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
  foreach(unused SHARED TEST CCACHE RENDER RENDER_D3D HAPTIC POWER SENSOR MISC FILESYSTEM OPENGLES VULKAN
                 OFFSCREEN DUMMYVIDEO DISKAUDIO VIRTUAL_JOYSTICK SYSTEM_ICONV)
    set(SDL_${unused} OFF CACHE BOOL "")
  endforeach()
  set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
  set(SDL2_DISABLE_UNINSTALL ON CACHE BOOL "")
  set(CMAKE_C_FLAGS_RELEASE "-O1")
  add_subdirectory(${CLEW_SOURCES}/libsdl2 sdl EXCLUDE_FROM_ALL SYSTEM)
endblock()
target_compile_options(SDL2-static PRIVATE -w)
target_compile_definitions(SDL2-static INTERFACE SDL_MAIN_HANDLED)
add_library(PkgConfig::SDL2 ALIAS SDL2-static)

# Windows exports only OpenGL 1.1, so glad's pointers stand in for the ES header. The extensions declare calls that
# `render` makes only under ES.
find_program(GLAD glad REQUIRED)
set(glad ${PROJECT_BINARY_DIR}/glad)
if(NOT EXISTS ${glad}/src/gl.c)
  execute_process(COMMAND ${GLAD} --quiet --reproducible --out-path ${glad} --api gl:core=3.3
                          --extensions GL_ARB_texture_storage,GL_ARB_ES2_compatibility c COMMAND_ERROR_IS_FATAL ANY)
endif()
file(CONFIGURE OUTPUT ${glad}/include/GLES3/gl3.h CONTENT "#include <glad/gl.h>\n")
clew_compile_library(PkgConfig::GLES ${glad}/include ${glad}/src/gl.c)

# A layer compiled as one file has more sections than a plain object file can hold.
add_compile_options(-Wa,-mbig-obj)
add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN TOML_ENABLE_WINDOWS_COMPAT=0)
