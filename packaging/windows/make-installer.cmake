# CPack runs this on the installed files. Its own NSIS template always asks for an administrator.
set(files ${CPACK_TEMPORARY_DIRECTORY})
file(GLOB_RECURSE entries LIST_DIRECTORIES ON RELATIVE ${files} ${files}/*)
list(REVERSE entries) # A folder comes after what it holds.
set(removals)
foreach(entry IN LISTS entries)
    string(REPLACE / \\ native ${entry})
    if(IS_DIRECTORY ${files}/${entry})
        string(APPEND removals "RMDir \"$INSTDIR\\${native}\"\n")
    else()
        string(APPEND removals "Delete \"$INSTDIR\\${native}\"\n")
    endif()
endforeach()
file(WRITE ${CPACK_TOPLEVEL_DIRECTORY}/removals.nsh "${removals}")

set(CPACK_EXTERNAL_BUILT_PACKAGES ${CPACK_TOPLEVEL_DIRECTORY}/${CPACK_PACKAGE_FILE_NAME}-setup.exe)
cmake_path(NATIVE_PATH files files)
execute_process(COMMAND makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION=${CPACK_PACKAGE_VERSION} -DFILES=${files}
    -DREMOVALS=${CPACK_TOPLEVEL_DIRECTORY}/removals.nsh -DOUT=${CPACK_EXTERNAL_BUILT_PACKAGES}
    ${CMAKE_CURRENT_LIST_DIR}/installer.nsi COMMAND_ERROR_IS_FATAL ANY)
