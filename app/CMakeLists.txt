find_package(CLI11 REQUIRED)
add_compile_definitions(BATCHDESK_VERSION="${PROJECT_VERSION}")

add_executable(batchdesk-cli
    cli/arguments.cpp
    cli/commands.cpp
    cli/commentary.cpp
    cli/json_lines.cpp
    cli/main.cpp
    cli/report_command.cpp
    cli/schedule_commands.cpp
    cli/settings_commands.cpp
    cli/skip_commands.cpp
    cli/text_table.cpp
)
compile_by_folder(batchdesk-cli "/arguments")
target_link_libraries(batchdesk-cli PRIVATE batchdesk-engine CLI11::CLI11)

add_executable(batchdesk WIN32 window/main.cpp window/pdf_mode.cpp)
target_link_libraries(batchdesk PRIVATE batchdesk-ui)
