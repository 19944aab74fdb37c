# Only the `fuzz` preset links these. Every build compiles them, so that they keep up with the engine.
add_library(fuzz-support STATIC reader_fuzzing.cpp)
target_link_libraries(fuzz-support PUBLIC batchdesk-engine)

foreach(name csv expressions fixed json values xml)
    if(BATCHDESK_FUZZ)
        add_executable(fuzz-${name} ${name}.cpp)
        target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz-${name} OBJECT ${name}.cpp)
    endif()
    target_link_libraries(fuzz-${name} PRIVATE fuzz-support)
endforeach()
