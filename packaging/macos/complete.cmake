# CPack runs this on what it is about to pack.
file(GLOB bundle ${CPACK_TEMPORARY_DIRECTORY}/Batchdesk.app ${CPACK_TEMPORARY_DIRECTORY}/*/Batchdesk.app)
execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/add-libraries ${bundle} COMMAND_ERROR_IS_FATAL ANY)
