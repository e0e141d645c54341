# What `cmake --install` installs, and the .deb that `cpack` makes of it.
include(GNUInstallDirs)

if(TARGET hexumpire_without_mpi)
  install(TARGETS hexumpire COMPONENT with_mpi)
  install(TARGETS hexumpire_without_mpi COMPONENT without_mpi EXCLUDE_FROM_ALL)
  set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} hexumpire Unspecified /
                                   ${PROJECT_BINARY_DIR} hexumpire without_mpi /)
else()
  install(TARGETS hexumpire)
endif()
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(CODE "set(NPM [[${NPM}]])
              set(WEB [[${PROJECT_SOURCE_DIR}/web]])
              set(LICENCES [[${CMAKE_INSTALL_DOCDIR}/licences]])")
install(SCRIPT cmake/install_licences.cmake)
install(CODE "set(PROGRAM [[$<TARGET_FILE:hexumpire>]])
              set(BUILT [[${PROJECT_BINARY_DIR}]])
              set(MAN1 [[${CMAKE_INSTALL_MANDIR}/man1]])")
install(SCRIPT cmake/install_man_page.cmake)
if(LINUX)
  install(FILES packaging/hexumpire.service DESTINATION lib/systemd/system)
  install(FILES packaging/hexumpire.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES web/src/art/favicon.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
          RENAME hexumpire.svg)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Hexumpire authors" CACHE STRING "The Maintainer field of the .deb")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "referee for hex wargames with secrets")
set(CPACK_PACKAGE_DESCRIPTION
    "Hexumpire enforces the rules, keeps each player's secrets, is played in a
browser from laptops and phones, and offers an opponent that sees only what
a person would.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION web)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/packaging/postinst ${PROJECT_SOURCE_DIR}/packaging/prerm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# Whatever the umask of whoever packs it.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
