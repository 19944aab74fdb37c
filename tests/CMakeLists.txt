find_package(Qt6 6.4 REQUIRED COMPONENTS Network Test)
find_package(hwy REQUIRED)
find_package(TBB REQUIRED)
find_package(tomlplusplus REQUIRED)

add_library(test-support STATIC support/scratch.cpp $<$<BOOL:${UNIX}>:support/gate.cpp>)
target_link_libraries(test-support PUBLIC batchdesk-engine Qt6::Test PRIVATE hwy::hwy)
target_compile_definitions(test-support PUBLIC
    BATCHDESK_CLI="$<TARGET_FILE:batchdesk-cli>" BATCHDESK_SOURCE="${PROJECT_SOURCE_DIR}")

function(batchdesk_test source)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES;LAUNCHER")
    get_filename_component(name ${source} NAME_WE)
    get_filename_component(folder ${source} DIRECTORY)
    add_executable(${name} ${source} ${test_SOURCES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE test-support ${test_LIBRARIES})
    add_dependencies(${name} batchdesk-cli)
    add_test(NAME ${name} COMMAND ${test_LAUNCHER} $<TARGET_FILE:${name}>)
    set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 300)
endfunction()

batchdesk_test(data/values_test.cpp)
batchdesk_test(readers/csv_rules_test.cpp)
batchdesk_test(readers/parallel_csv_test.cpp SOURCES readers/serial_csv.cpp LIBRARIES TBB::tbb)
batchdesk_test(expression/expression_test.cpp)
batchdesk_test(http/http_test.cpp)
batchdesk_test(writers/writers_test.cpp LIBRARIES TBB::tbb)
batchdesk_test(job/job_file_test.cpp)
batchdesk_test(pipeline/pipeline_test.cpp)
batchdesk_test(history/migration_test.cpp)
batchdesk_test(workspace/browsing_skips_test.cpp)
batchdesk_test(workspace/fixes_test.cpp)
batchdesk_test(workspace/once_per_date_test.cpp)
batchdesk_test(workspace/publishing_test.cpp)
batchdesk_test(cli/cases_test.cpp LIBRARIES tomlplusplus::tomlplusplus)
if(UNIX)
    batchdesk_test(cli/processes_test.cpp)
    batchdesk_test(workspace/steps_test.cpp)

    # Debian keeps the server's programs off the PATH.
    file(GLOB postgres_folders /usr/lib/postgresql/*/bin)
    find_path(POSTGRES_FOLDER initdb PATHS ${postgres_folders})
    batchdesk_test(database/database_test.cpp SOURCES support/postgres.cpp LIBRARIES Qt6::Network)
    set_source_files_properties(support/postgres.cpp
        PROPERTIES COMPILE_DEFINITIONS BATCHDESK_POSTGRES="${POSTGRES_FOLDER}")
endif()

add_test(NAME installed_package COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DSOURCE=${PROJECT_SOURCE_DIR}
    -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER} -DFLAGS=${CMAKE_CXX_FLAGS}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/library/installed_package.cmake)
set_tests_properties(installed_package PROPERTIES LABELS library TIMEOUT 300)

# On Linux the window gets an X server of its own, so that the tests need no display and disturb none.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_program(XVFB_RUN xvfb-run REQUIRED)
    set(display ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=xcb ${XVFB_RUN} --auto-servernum)
endif()

add_library(desk-driver STATIC desk/driver.cpp)
target_link_libraries(desk-driver PUBLIC batchdesk-ui test-support)
batchdesk_test(desk/fixing_test.cpp LIBRARIES desk-driver LAUNCHER ${display})
batchdesk_test(desk/window_test.cpp LIBRARIES desk-driver LAUNCHER ${display})
if(UNIX)
    batchdesk_test(desk/running_test.cpp LIBRARIES desk-driver LAUNCHER ${display})
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_package(Qt6 6.4 REQUIRED COMPONENTS DBus)
    find_program(DBUS_RUN_SESSION dbus-run-session REQUIRED)
    batchdesk_test(desk/system_scheme_test.cpp LIBRARIES desk-driver Qt6::DBus
        LAUNCHER ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen ${DBUS_RUN_SESSION})
endif()

add_executable(window-bench bench/window_bench.cpp bench/large_workspace.cpp)
target_link_libraries(window-bench PRIVATE desk-driver)
