include(GNUInstallDirs)
install(TARGETS batchdesk batchdesk-cli)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    install(FILES linux/batchdesk.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ../resources/icons/batchdesk.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Batchdesk)
write_basic_package_version_file(BatchdeskConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT BatchdeskTargets NAMESPACE Batchdesk:: DESTINATION ${package} COMPONENT library)
install(FILES BatchdeskConfig.cmake ../engine/dependencies.cmake ${CMAKE_CURRENT_BINARY_DIR}/BatchdeskConfigVersion.cmake
    DESTINATION ${package} COMPONENT library)
