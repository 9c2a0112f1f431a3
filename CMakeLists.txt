cmake_minimum_required(VERSION 3.25)

find_program(CCACHE ccache)
if(CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  # With paths made relative, every checkout on a machine shares one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${CMAKE_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

project(clew VERSION 0.1.0 DESCRIPTION "Five maze games on one deterministic engine" LANGUAGES CXX)

option(CLEW_TESTS "Build the tests" OFF)

include(cmake/compiler.cmake)
include(cmake/libraries.cmake)
include(cmake/layers.cmake)
include(cmake/assets.cmake)

# What each folder under src/ may use. Use carries through, and the `includes` test holds the sources to it.
clew_layer(core LIBRARIES fmt::fmt nlohmann_json::nlohmann_json)
clew_layer(content USES core LIBRARIES tomlplusplus::tomlplusplus pugixml::pugixml)

clew_layer(maze USES core)
clew_layer(maze_files USES maze content LIBRARIES PNG::PNG ZLIB::ZLIB PkgConfig::ZSTD)

clew_layer(sim USES core)
clew_layer(bots USES maze sim)

clew_layer(audio USES content LIBRARIES PkgConfig::STB)

if(CLEW_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
