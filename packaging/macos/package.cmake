# The bundle is put together as it is installed, so that both programs are in build/release/bin as on other systems.
set(contents Batchdesk.app/Contents)
set(documents ${contents}/Resources)
configure_file(macos/Info.plist.in Info.plist @ONLY)
install(TARGETS batchdesk batchdesk-cli RUNTIME DESTINATION ${contents}/MacOS)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/Info.plist DESTINATION ${contents})
install(FILES macos/batchdesk.icns DESTINATION ${contents}/Resources)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME batchdesk-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DMG_VOLUME_NAME Batchdesk)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/complete.cmake)
