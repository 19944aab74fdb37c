# Copies the DLLs that the installed programs need from `libraries`. Any other must be one that Windows has.
set(folder $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX})
set(of_windows advapi32 authz bcrypt comdlg32 crypt32 d3d11 d3d12 d3d9 dnsapi dwmapi dwrite dxgi gdi32 imm32 iphlpapi kernel32
    mpr msvcrt ncrypt netapi32 normaliz ole32 oleaut32 rpcrt4 secur32 setupapi shcore shell32 shlwapi user32 userenv usp10
    uxtheme version winhttp winmm wldap32 ws2_32 wtsapi32)
list(JOIN of_windows "|" of_windows)

# CMake's own search asks for names in small letters, which a cross-build's files do not have.
file(GLOB available ${libraries}/bin/*.dll)
foreach(file IN LISTS available)
    get_filename_component(name ${file} NAME)
    string(TOLOWER ${name} name)
    set(place_of_${name} ${file})
endforeach()

file(GLOB unread ${folder}/batchdesk*.exe ${folder}/*/q*.dll)
set(seen)
while(unread)
    list(POP_FRONT unread file)
    execute_process(COMMAND ${CMAKE_OBJDUMP} -p ${file} OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
    string(TOLOWER "${headers}" headers)
    string(REGEX MATCHALL "dll name: [^\r\n]+" names "${headers}")
    list(TRANSFORM names REPLACE "dll name: " "")
    list(FILTER names EXCLUDE REGEX "^(api-ms-win-.*|${of_windows})\\.dll$")
    list(REMOVE_ITEM names ${seen})
    list(APPEND seen ${names})
    foreach(name IN LISTS names)
        if(NOT DEFINED place_of_${name})
            message(FATAL_ERROR "${file} needs ${name}, which is neither in ${libraries}/bin nor known as part of Windows.")
        endif()
        file(INSTALL ${place_of_${name}} DESTINATION ${CMAKE_INSTALL_PREFIX}/)
        list(APPEND unread ${place_of_${name}})
    endforeach()
endwhile()

file(GLOB_RECURSE copies ${folder}/*.dll)
execute_process(COMMAND ${strip} --strip-unneeded ${copies} COMMAND_ERROR_IS_FATAL ANY)
