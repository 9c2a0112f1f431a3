# `cmake --install`, and CPack's .deb and .tar.gz. The program holds all its assets, so it runs from anywhere.

include(GNUInstallDirs)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(made ${PROJECT_BINARY_DIR}/packaging)
file(MAKE_DIRECTORY ${made})

# The program writes its own manual and completion, so that they cannot fall behind it.
add_custom_command(
  TARGET clew POST_BUILD
  COMMAND clew manual > clew.6
  COMMAND gzip -9nf clew.6
  COMMAND clew manual --completion > clew.bash
  COMMAND ${packaging}/licences > copyright
  COMMAND ${RSVG_CONVERT} ${packaging}/clew.svg -o clew.png
  WORKING_DIRECTORY ${made})

set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS clew)
install(FILES ${packaging}/clew.desktop DESTINATION ${share}/applications)
install(FILES ${packaging}/local.clew.Clew.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${packaging}/clew.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${made}/clew.png DESTINATION ${share}/icons/hicolor/256x256/apps)
install(FILES ${made}/clew.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${made}/clew.bash DESTINATION ${share}/bash-completion/completions RENAME clew)
install(FILES ${made}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The Clew authors <maintainers@users.noreply.clew.example>")
set(CPACK_PACKAGE_DESCRIPTION "An arcade of five games set in mazes, with daily runs, replays, ghosts and a maze editor.")
set(CPACK_PACKAGE_FILE_NAME clew-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libgl1-mesa-dri)
include(CPack)
