# The Windows program, and CPack's zip of it. It has no server.

clew_layer(platform/desktop USES platform content LIBRARIES PkgConfig::SDL2 PkgConfig::GLES Threads::Threads winhttp)
clew_layer(platform/headless USES platform LIBRARIES PkgConfig::SDL2 PkgConfig::GLES)
clew_layer(cli PROGRAM clew USES arcade platform/desktop platform/headless LIBRARIES clew_packs CLI11::CLI11)
target_compile_definitions(clew PRIVATE CLEW_VERSION="${PROJECT_VERSION}")
foreach(target clew clew_arcade clew_net)
  target_compile_options(${target} PRIVATE -O1)
endforeach()

# The stack is as large as Linux's.
set_target_properties(clew PROPERTIES WIN32_EXECUTABLE ON)
target_link_options(clew PRIVATE -static -s LINKER:--stack,8388608 LINKER:--no-insert-timestamp)

set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(made ${PROJECT_BINARY_DIR}/packaging)
find_program(ICOTOOL icotool REQUIRED)
set(painting)
foreach(side 16 24 32 48 64 256)
  list(APPEND painting COMMAND ${RSVG_CONVERT} -w ${side} ${packaging}/clew.svg -o ${side}.png)
endforeach()
add_custom_command(
  OUTPUT ${made}/clew.ico ${painting}
  COMMAND ${ICOTOOL} --create -o clew.ico 16.png 24.png 32.png 48.png 64.png --raw=256.png
  DEPENDS ${packaging}/clew.svg WORKING_DIRECTORY ${made} VERBATIM)

enable_language(RC)
configure_file(${packaging}/clew.rc.in ${made}/clew.rc @ONLY)
set_source_files_properties(${made}/clew.rc PROPERTIES OBJECT_DEPENDS "${made}/clew.ico;${packaging}/clew.manifest")
add_library(clew_resources OBJECT ${made}/clew.rc)
target_link_libraries(clew PRIVATE clew_resources)

add_custom_command(
  TARGET clew POST_BUILD COMMAND ${packaging}/licences ${CLEW_SOURCES} > licences.txt WORKING_DIRECTORY ${made})
install(TARGETS clew DESTINATION .)
install(FILES ${made}/licences.txt DESTINATION .)

set(CPACK_GENERATOR ZIP)
set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
set(CPACK_PACKAGE_FILE_NAME clew-${PROJECT_VERSION}-windows-${CMAKE_SYSTEM_PROCESSOR})
include(CPack)
