include(GNUInstallDirs)
install(TARGETS batchdesk batchdesk-cli)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    install(FILES linux/batchdesk.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ../resources/icons/batchdesk.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()
