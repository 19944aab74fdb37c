cmake_minimum_required(VERSION 3.25)
project(Batchdesk VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(BUILD_TESTING "Build the tests" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network Widgets Charts Svg)

# The moc of Qt 6.4 cannot parse g++'s <concepts>, and has no need of it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

if(WIN32)
    enable_language(RC)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic)
endif()

# Most of the time that a file takes to compile goes on the libraries' headers, so each folder is compiled as one. Its
# files therefore cannot have the same private names. Those that match `apart` are compiled singly.
function(compile_by_folder target apart)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        if(source MATCHES "^([a-z_/]+)/[a-z_]+\\.cpp$")
            string(MAKE_C_IDENTIFIER ${CMAKE_MATCH_1} folder)
            if(NOT source MATCHES "${apart}")
                set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
            endif()
        endif()
    endforeach()
endfunction()

add_subdirectory(engine)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(examples/library)
    add_subdirectory(tests)
endif()
