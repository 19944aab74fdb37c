# The programs are the component that packages hold. The engine, for other C++ projects, is the component "library".
include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)

set(CPACK_PACKAGE_NAME batchdesk)
set(CPACK_PACKAGE_VENDOR Batchdesk)
set(CPACK_PACKAGE_CONTACT "The Batchdesk maintainers <maintainers@batchdesk.invalid>" CACHE STRING "Whom packages name")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Run, watch and fix daily file jobs")
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} programs /)
set(CPACK_STRIP_FILES ON)

if(WIN32)
    include(windows/package.cmake)
elseif(APPLE)
    include(macos/package.cmake)
else()
    include(linux/package.cmake)
endif()
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${documents})
install(DIRECTORY ../docs DESTINATION ${documents} FILES_MATCHING PATTERN *.md PATTERN *.png)
install(FILES LICENCES.txt DESTINATION ${documents})

set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)

include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Batchdesk)
write_basic_package_version_file(BatchdeskConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT BatchdeskTargets NAMESPACE Batchdesk:: DESTINATION ${package} COMPONENT library)
install(FILES BatchdeskConfig.cmake ../engine/dependencies.cmake ${CMAKE_CURRENT_BINARY_DIR}/BatchdeskConfigVersion.cmake
    DESTINATION ${package} COMPONENT library)
