# Installs the engine, and builds and runs examples/library against what was installed and nothing else.
set(work ${BUILD}/tests/installed-package)
file(REMOVE_RECURSE ${work})

function(run)
    execute_process(COMMAND ${ARGV} OUTPUT_VARIABLE output ECHO_OUTPUT_VARIABLE COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect actual expected)
    if(NOT actual STREQUAL expected)
        message(FATAL_ERROR "Expected:\n${expected}\nbut got:\n${actual}")
    endif()
endfunction()

run(${CMAKE_COMMAND} --install ${BUILD} --component library --prefix ${work}/prefix)
file(COPY ${SOURCE}/examples/library/ DESTINATION ${work}/source)
run(${CMAKE_COMMAND} -S ${work}/source -B ${work}/build -G ${GENERATOR} -DCMAKE_PREFIX_PATH=${work}/prefix
    -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_CXX_FLAGS=${FLAGS})
run(${CMAKE_COMMAND} --build ${work}/build)
run(${work}/build/batchdesk-example ${work}/workspace)

expect("${output}" [[
squares: 3 chunks
3
2
1
countdown: 0 chunks
[squares-2024-03-15] SUCCESS read=10 written=5 skipped=0 errors=0 filtered=5
]])
file(READ ${work}/workspace/output/squares_20240315.csv squares)
expect("${squares}" "n,square\n1,1\n3,9\n5,25\n7,49\n9,81\n")
