cmake_minimum_required(VERSION 3.25)

find_program(CCACHE ccache)
if(CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  # With paths made relative, every checkout on a machine shares one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${CMAKE_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

project(clew VERSION 0.1.0 DESCRIPTION "Five maze games on one deterministic engine" LANGUAGES CXX)

option(CLEW_TESTS "Build the tests" OFF)
# Whole layers are quick to build once, and the small batches of the `edit` preset quick to build again.
set(CLEW_BATCH 1000 CACHE STRING "How many source files are compiled as one")
option(CLEW_EVERY_SANITIZER "Add the slowest of UBSan's checks to a Sanitize build" OFF)
option(CLEW_BENCHMARKS "Build the benchmarks, which need libtcod" OFF)

if(CLEW_TESTS AND NOT EMSCRIPTEN)
  # The game of docs/makers/adding-a-game.md, which only the tests build.
  set(CLEW_EXAMPLE crumbs)
endif()

include(cmake/compiler.cmake)
if(EMSCRIPTEN)
  include(cmake/web_libraries.cmake)
elseif(WIN32)
  include(cmake/windows_libraries.cmake)
else()
  include(cmake/libraries.cmake)
endif()
include(cmake/layers.cmake)
include(cmake/assets.cmake)

# What each folder under src/ may use. Use carries through, and the `includes` test holds the sources to it.
clew_layer(core LIBRARIES fmt::fmt nlohmann_json::nlohmann_json utf8cpp)
clew_layer(content USES core LIBRARIES tomlplusplus::tomlplusplus pugixml::pugixml ZLIB::ZLIB PkgConfig::ZSTD)

clew_layer(maze USES core)
clew_layer(maze_files WITH_SUBFOLDERS USES maze content LIBRARIES PNG::PNG JPEG::JPEG GIF::GIF PkgConfig::STB)

clew_layer(sim USES core)
clew_layer(bots USES maze sim)

clew_layer(audio USES content LIBRARIES PkgConfig::STB)
clew_layer(render WITH_SUBFOLDERS USES content LIBRARIES glm::glm PNG::PNG PkgConfig::GLES PkgConfig::STB)

clew_layer(platform USES core)
clew_layer(ui USES render audio platform LIBRARIES PkgConfig::UNIBREAK)
clew_layer(stage WITH_SUBFOLDERS USES maze sim ui)

foreach(id IN LISTS CLEW_GAMES CLEW_EXAMPLE)
  clew_layer(games/${id}/rules WITH_SUBFOLDERS USES core maze sim)
  clew_layer(games/${id}/bot WITH_SUBFOLDERS USES games/${id}/rules bots)
  clew_layer(games/${id}/view WITH_SUBFOLDERS USES games/${id}/rules stage)
  clew_layer(games/${id} USES games/${id}/bot content)
endforeach()
list(TRANSFORM CLEW_GAMES PREPEND games/ OUTPUT_VARIABLE game_layers)
list(TRANSFORM game_layers APPEND /view OUTPUT_VARIABLE view_layers)

clew_layer(catalog USES ${game_layers})
target_include_directories(clew_catalog PRIVATE ${CLEW_GAME_LIST_DIR})
clew_layer(store USES catalog platform)
clew_layer(session USES store)
clew_layer(net USES store)
clew_layer(arcade WITH_SUBFOLDERS USES ${view_layers} session net maze_files)
target_include_directories(clew_arcade PRIVATE ${CLEW_GAME_LIST_DIR})

if(EMSCRIPTEN)
  include(cmake/web.cmake)
  return()
elseif(WIN32)
  include(cmake/windows.cmake)
  return()
endif()

clew_layer(platform/desktop USES platform content LIBRARIES PkgConfig::SDL2 PkgConfig::WEBSOCKETS Threads::Threads)
clew_layer(platform/headless USES platform LIBRARIES PkgConfig::EGL)
clew_layer(server USES net LIBRARIES PkgConfig::WEBSOCKETS PkgConfig::SQLITE PkgConfig::SODIUM Threads::Threads)
clew_layer(cli PROGRAM clew USES arcade server platform/desktop platform/headless
           LIBRARIES clew_packs CLI11::CLI11 PkgConfig::QRCODE Threads::Threads)
target_compile_definitions(clew PRIVATE CLEW_VERSION="${PROJECT_VERSION}")

# What runs at most once a frame spends no time worth optimising further, and much time being optimised.
list(TRANSFORM CLEW_GAMES PREPEND clew_games_ OUTPUT_VARIABLE definitions)
list(TRANSFORM definitions APPEND _view OUTPUT_VARIABLE views)
set(once_a_frame clew_net clew_server clew_store clew_catalog clew_ui ${views})
set(glue clew clew_arcade clew_session clew_platform_desktop ${definitions})
clew_optimise(Release -O1 ${once_a_frame})
clew_optimise(Release -Og ${glue})
clew_optimise(Sanitize -O0 ${once_a_frame} ${glue} clew_content clew_platform clew_maze_files)

include(cmake/install.cmake)

if(CLEW_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(CLEW_BENCHMARKS)
  add_subdirectory(bench)
endif()
