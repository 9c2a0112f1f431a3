# Bakes assets/ into the build folder and packs it: one pack for the engine and one for each game.

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
set(CLEW_PICTURES ${PROJECT_BINARY_DIR}/pictures CACHE PATH "Keeps painted sheets; several builds may share it")
set(CLEW_BAKED ${PROJECT_BINARY_DIR}/assets)
set(CLEW_PACKS ${PROJECT_BINARY_DIR}/packs)
file(MAKE_DIRECTORY ${CLEW_BAKED} ${CLEW_PACKS})

# Bakes one file, and adds what it becomes to the pack that its path belongs to.
function(clew_bake source path)
  set(pack engine)
  if(path MATCHES "^games/([a-z]+)/")
    set(pack ${CMAKE_MATCH_1})
  endif()
  if(path MATCHES "^(.*)\\.svg$")
    set(stem ${CMAKE_MATCH_1})
    set(baked ${stem}.png ${stem}.regions)
    cmake_path(GET source PARENT_PATH folder)
    file(STRINGS ${source} shown REGEX "<image href=")
    list(TRANSFORM shown REPLACE ".*href=\"([^\"]+)\".*" "${folder}/\\1")
    add_custom_command(
      OUTPUT ${CLEW_BAKED}/${stem}.png ${CLEW_BAKED}/${stem}.regions
      COMMAND ${CMAKE_COMMAND} -DRSVG_CONVERT=${RSVG_CONVERT} -DSVG=${source} "-DSHOWN=${shown}"
              -DKEPT=${CLEW_PICTURES}/${stem} -DOUT=${CLEW_BAKED}/${stem} -P ${PROJECT_SOURCE_DIR}/cmake/bake_sheet.cmake
      DEPENDS ${source} ${shown} ${PROJECT_SOURCE_DIR}/cmake/bake_sheet.cmake
      COMMENT "Baking ${path}" VERBATIM)
    set_property(GLOBAL APPEND PROPERTY sources_${pack} ${CLEW_BAKED}/${stem}.png ${CLEW_BAKED}/${stem}.regions)
  else()
    set(baked ${path})
    cmake_path(GET path PARENT_PATH folder)
    file(MAKE_DIRECTORY ${CLEW_BAKED}/${folder})
    set_property(GLOBAL APPEND PROPERTY sources_${pack} ${source})
    set_property(GLOBAL APPEND_STRING PROPERTY copying_${pack} "file(COPY_FILE [[${source}]] ${path})\n")
  endif()
  set_property(GLOBAL APPEND PROPERTY pack_${pack} ${baked})
endfunction()

# Sets `source` to the installed file that has one of these names.
function(clew_find_font)
  file(GLOB_RECURSE installed /usr/share/fonts/* /usr/local/share/fonts/* $ENV{HOME}/.local/share/fonts/*)
  list(JOIN ARGN "|" spellings)
  list(FILTER installed INCLUDE REGEX "/(${spellings})$")
  if(NOT installed)
    message(FATAL_ERROR "The typeface ${ARGV0} is not installed; scripts/packages.sh names its package.")
  endif()
  list(GET installed 0 source)
  set(source ${source} PARENT_SCOPE)
endfunction()

function(clew_font name)
  clew_find_font(${ARGN})
  clew_bake(${source} fonts/${name}.ttf)
endfunction()

file(GLOB_RECURSE asset_paths CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/assets ${PROJECT_SOURCE_DIR}/assets/*)
foreach(path IN LISTS asset_paths)
  clew_bake(${PROJECT_SOURCE_DIR}/assets/${path} ${path})
endforeach()
clew_bake(${PROJECT_SOURCE_DIR}/packaging/clew.svg window_icon.svg)
clew_font(plain Lato-Bold.ttf)
clew_font(round Comfortaa-Bold.ttf)
clew_font(book Vollkorn-Bold.ttf Vollkorn-Bold.otf)
clew_font(greek GFSNeohellenicBold.otf)

clew_find_font(NotoSansCJK-Bold.ttc)
set(chinese ${PROJECT_SOURCE_DIR}/assets/languages/zh-Hans.po)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/han.ttf
  COMMAND ${PROJECT_SOURCE_DIR}/scripts/han_type ${source} ${PROJECT_BINARY_DIR}/han.ttf ${chinese}
  DEPENDS ${source} ${chinese} ${PROJECT_SOURCE_DIR}/scripts/han_type COMMENT "Cutting the Chinese typeface" VERBATIM)
clew_bake(${PROJECT_BINARY_DIR}/han.ttf fonts/han.ttf)

set(pack_files)
set(pack_list "")
foreach(pack engine ${CLEW_GAMES} ${CLEW_EXAMPLE})
  get_property(members GLOBAL PROPERTY pack_${pack})
  get_property(sources GLOBAL PROPERTY sources_${pack})
  get_property(copying GLOBAL PROPERTY copying_${pack})
  set(copier ${PROJECT_BINARY_DIR}/copy_${pack}.cmake)
  file(CONFIGURE OUTPUT ${copier} CONTENT "${copying}" @ONLY)
  add_custom_command(
    OUTPUT ${CLEW_PACKS}/${pack}.tar
    COMMAND ${CMAKE_COMMAND} -P ${copier}
    COMMAND ${CMAKE_COMMAND} -E tar cf ${CLEW_PACKS}/${pack}.tar --format=gnutar --mtime=2000-01-01 -- ${members}
    WORKING_DIRECTORY ${CLEW_BAKED} DEPENDS ${sources} ${copier} COMMENT "Packing ${pack}" VERBATIM)
  if(pack STREQUAL "${CLEW_EXAMPLE}")
    add_custom_target(example_pack DEPENDS ${CLEW_PACKS}/${pack}.tar)
    continue()
  endif()
  list(APPEND pack_files ${CLEW_PACKS}/${pack}.tar)
  string(APPEND pack_list "CLEW_LINK_PACK(${pack}, \"${CLEW_PACKS}/${pack}.tar\")\n")
endforeach()
add_custom_target(assets DEPENDS ${pack_files})

if(NOT EMSCRIPTEN)
  configure_file(${CMAKE_CURRENT_LIST_DIR}/linked_packs.cpp.in linked_packs.cpp @ONLY)
  add_library(clew_packs OBJECT ${PROJECT_BINARY_DIR}/linked_packs.cpp)
  target_link_libraries(clew_packs PUBLIC clew_content)
  add_dependencies(clew_packs assets)
  set_source_files_properties(${PROJECT_BINARY_DIR}/linked_packs.cpp PROPERTIES OBJECT_DEPENDS "${pack_files}")
  # ccache cannot see the files that the assembler reads.
  set_target_properties(clew_packs PROPERTIES CXX_COMPILER_LAUNCHER "")
endif()
