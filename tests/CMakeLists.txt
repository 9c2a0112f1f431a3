# One test program for each layer and each game, from the folder that mirrors it. Suites named Full* take minutes, and
# only ./test --full runs them.

find_package(GTest REQUIRED)
include(GoogleTest)

# Tests spend longer being optimised than being run.
add_compile_options(-O0)

add_library(test_main OBJECT support/main.cpp)
target_include_directories(test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_main PUBLIC clew_content GTest::gtest)

add_custom_target(tests)
function(clew_tests name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  clew_batch(sources test_${name} ${CMAKE_CURRENT_SOURCE_DIR})
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE test_main clew_packs ${ARGN})
  add_dependencies(tests test_${name})
  gtest_discover_tests(test_${name} TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

get_property(layers GLOBAL PROPERTY clew_layers)
list(FILTER layers EXCLUDE REGEX "/")
foreach(layer IN LISTS layers)
  get_property(used GLOBAL PROPERTY allowed_in_${layer})
  set(platforms)
  if(platform IN_LIST used OR render IN_LIST used)
    set(platforms clew_platform_headless clew_platform_desktop)
  endif()
  clew_tests(${layer} ${layer} clew_${layer} ${platforms})
endforeach()
foreach(id IN LISTS CLEW_GAMES)
  clew_tests(${id} games/${id} clew_catalog clew_games_${id}_view clew_platform_headless)
endforeach()

if(CLEW_EXAMPLE)
  clew_tests(example example clew_games_${CLEW_EXAMPLE} clew_games_${CLEW_EXAMPLE}_view clew_arcade
             clew_platform_headless)
  file(CONFIGURE OUTPUT example/games.inc CONTENT "CLEW_GAME(${CLEW_EXAMPLE})\n")
  target_sources(test_example PRIVATE ${PROJECT_SOURCE_DIR}/src/catalog/listed_games.cpp
                                      ${PROJECT_SOURCE_DIR}/src/arcade/shell/listed_views.cpp)
  target_include_directories(test_example PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/example)
  target_compile_definitions(test_example PRIVATE CLEW_EXAMPLE_PACK="${CLEW_PACKS}/${CLEW_EXAMPLE}.tar")
  add_dependencies(test_example example_pack)
endif()

# The fuzzers are compiled in every build, so that they cannot rot, and linked only where there is libFuzzer.
add_custom_target(fuzzers)
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
list(TRANSFORM CLEW_GAMES REPLACE ".+" "clew_games_\\0_rules" OUTPUT_VARIABLE all_rules)
foreach(source IN LISTS fuzzers)
  get_filename_component(name ${source} NAME_WE)
  if(CLEW_FUZZERS)
    add_executable(fuzz_${name} ${source})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${source})
  endif()
  add_dependencies(fuzzers fuzz_${name})
  target_include_directories(fuzz_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${CLEW_GAME_LIST_DIR})
  if(name MATCHES "^maze_")
    target_link_libraries(fuzz_${name} PRIVATE clew_maze_files)
  elseif(name STREQUAL "trial")
    target_link_libraries(fuzz_${name} PRIVATE clew_catalog $<$<BOOL:${CLEW_FUZZERS}>:clew_packs>)
  else()
    target_link_libraries(fuzz_${name} PRIVATE clew_content ${all_rules})
  endif()
endforeach()

get_property(layer_table GLOBAL PROPERTY clew_layer_table)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/layers.txt CONTENT "${layer_table}")

# Tests that run the built program as a user would, a file each.
find_program(NODE node REQUIRED)
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cli/*.test.mjs window/*.test.mjs)
foreach(script IN LISTS scripts)
  add_test(NAME ${script} COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${script} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${script} PROPERTIES ENVIRONMENT CLEW=$<TARGET_FILE:clew>)
  if(script MATCHES "^window/")
    set_tests_properties(${script} PROPERTIES RUN_SERIAL ON)
  endif()
endforeach()
