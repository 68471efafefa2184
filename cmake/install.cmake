include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/arbitro)
install(TARGETS arbitro_shared arbitro_static EXPORT arbitro
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/arbitro TYPE INCLUDE)
install(EXPORT arbitro FILE arbitro-config.cmake NAMESPACE arbitro:: DESTINATION ${package_folder})
write_basic_package_version_file(arbitro-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/arbitro-config-version.cmake DESTINATION ${package_folder})

# Relative to the file itself, so that it holds under any --prefix.
file(RELATIVE_PATH include_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/arbitro.pc.in arbitro.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/arbitro.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(DIRECTORY schema DESTINATION ${CMAKE_INSTALL_DATADIR}/arbitro)
install(FILES README.md LICENSE NOTICE.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

# Installs what the tool prints when given the words after FOLDER.
function(install_printed name folder)
  set(path ${PROJECT_BINARY_DIR}/printed/${name})
  add_custom_command(OUTPUT ${path} COMMAND arbitro ${ARGN} > ${path} DEPENDS arbitro)
  add_custom_target(printed-${name} ALL DEPENDS ${path})
  install(FILES ${path} DESTINATION ${folder})
endfunction()

if(ARBITRO_CLI)
  install(TARGETS arbitro)
endif()
if(ARBITRO_CLI AND NOT CMAKE_CROSSCOMPILING)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/printed)
  install_printed(arbitro.1 ${CMAKE_INSTALL_MANDIR}/man1 manual)
  install_printed(arbitro ${CMAKE_INSTALL_DATADIR}/bash-completion/completions completion bash)
  install_printed(_arbitro ${CMAKE_INSTALL_DATADIR}/zsh/site-functions completion zsh)
  # Under /usr, Debian's zsh looks here instead.
  install(FILES ${PROJECT_BINARY_DIR}/printed/_arbitro
          DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The Arbitro maintainers")
  set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "curl, ca-certificates") # for `magic cards update`
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "The arbitro tool, and the C library with its headers.")
  set(CPACK_STRIP_FILES ON)
  include(CPack)
endif()
