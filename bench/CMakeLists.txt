# Benchmarks, built with -DCLEW_BENCHMARKS=ON. libtcod is only the yardstick: no part of the game links to it.

pkg_check_modules(TCOD REQUIRED IMPORTED_TARGET libtcod)
add_executable(bench_paths paths.cpp)
target_link_libraries(bench_paths PRIVATE clew_maze_files PkgConfig::TCOD PkgConfig::SDL2)
