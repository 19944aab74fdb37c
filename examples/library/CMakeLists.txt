cmake_minimum_required(VERSION 3.25)
project(BatchdeskExample LANGUAGES CXX)

if(NOT TARGET Batchdesk::Engine)
    find_package(Batchdesk 0.1 REQUIRED)
endif()

add_executable(batchdesk-example main.cpp)
target_link_libraries(batchdesk-example PRIVATE Batchdesk::Engine)
