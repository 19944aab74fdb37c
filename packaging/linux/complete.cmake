# CPack runs this on what it is about to pack.
if(CPACK_GENERATOR STREQUAL "DEB")
    set(command add-licences ${CPACK_TEMPORARY_DIRECTORY}/usr)
else()
    set(command make-portable ${CPACK_TEMPORARY_DIRECTORY} ${CPACK_BATCHDESK_QT_PLUGINS})
endif()
execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/${command} COMMAND_ERROR_IS_FATAL ANY)
