set(documents ${CMAKE_INSTALL_DATADIR}/doc/batchdesk)
set(made ${CMAKE_CURRENT_BINARY_DIR})
install(TARGETS batchdesk batchdesk-cli)

install(FILES linux/org.batchdesk.Batchdesk.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES linux/org.batchdesk.Batchdesk.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ../resources/icons/batchdesk.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES linux/completion.bash RENAME batchdesk-cli DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

# It names the program by its whole path, which is known only as it is installed.
install(CODE "
    set(bin \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}\")
    configure_file([[${CMAKE_CURRENT_LIST_DIR}/batchdesk@.service.in]] [[${made}/batchdesk@.service]] @ONLY)")
install(FILES ${made}/batchdesk@.service DESTINATION lib/systemd/user)

add_custom_command(OUTPUT batchdesk.1.gz batchdesk-cli.1.gz DEPENDS linux/write-man-pages batchdesk batchdesk-cli
    COMMAND ${CMAKE_CURRENT_LIST_DIR}/write-man-pages $<TARGET_FILE_DIR:batchdesk-cli> ${made})
add_custom_target(man-pages ALL DEPENDS batchdesk.1.gz batchdesk-cli.1.gz)
install(FILES ${made}/batchdesk.1.gz ${made}/batchdesk-cli.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME batchdesk-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/complete.cmake)
set(CPACK_BATCHDESK_QT_PLUGINS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS})

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Batchdesk processes the file that arrives every day, once for each business
date. It sets bad lines aside to be fixed, and shows progress and timings.
It has a window and a command line, and needs no server.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, ca-certificates, tzdata")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-nanum | fonts-noto-cjk, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gnome-keyring | kwalletmanager, qt6-wayland")
