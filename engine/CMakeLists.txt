include(dependencies.cmake)
include(GNUInstallDirs)

# A folder includes only those above it.
add_library(batchdesk-engine STATIC
    system/child_process.cpp
    system/disk.cpp
    system/escaping.cpp
    system/keychain.cpp
    system/os_$<IF:$<PLATFORM_ID:Windows>,windows,posix>.cpp
    system/path.cpp
    system/secrets.cpp
    data/column.cpp
    data/date_format.cpp
    data/date_spelling.cpp
    data/encoding.cpp
    data/format_value.cpp
    data/letter_case.cpp
    data/number_spelling.cpp
    data/parse_value.cpp
    data/printable.cpp
    data/ruler.cpp
    data/schema.cpp
    data/spelling.cpp
    data/text_search.cpp
    data/utf8.cpp
    options/dated_files.cpp
    options/file_pattern.cpp
    options/options.cpp
    options/path_template.cpp
    options/suggestion.cpp
    options/template.cpp
    options/text_options.cpp
    options/url_template.cpp
    calendar/business_calendar.cpp
    calendar/cron.cpp
    calendar/holiday_file.cpp
    calendar/plain_cron.cpp
    calendar/schedule.cpp
    calendar/timetable.cpp
    calendar/zone.cpp
    toml/document.cpp
    toml/key_path.cpp
    toml/layout.cpp
    toml/patches.cpp
    toml/spelling.cpp
    toml/text.cpp
    toml/values.cpp
    expression/aggregates.cpp
    expression/arithmetic.cpp
    expression/binder.cpp
    expression/conversion.cpp
    expression/date_functions.cpp
    expression/exact_sum.cpp
    expression/formula.cpp
    expression/group_index.cpp
    expression/group_table.cpp
    expression/key_order.cpp
    expression/logic.cpp
    expression/query.cpp
    expression/query_runner.cpp
    expression/syntax.cpp
    expression/text_functions.cpp
    expression/tokens.cpp
    expression/value_index.cpp
    pipeline/batch.cpp
    pipeline/chunk_pipeline.cpp
    pipeline/fix.cpp
    pipeline/input_files.cpp
    pipeline/mender.cpp
    pipeline/outlets.cpp
    pipeline/publication.cpp
    pipeline/rehearsal.cpp
    pipeline/renaming.cpp
    pipeline/retry.cpp
    pipeline/run.cpp
    pipeline/run_context.cpp
    pipeline/run_json.cpp
    pipeline/skip_limit.cpp
    pipeline/slicer.cpp
    pipeline/step.cpp
    pipeline/tally.cpp
    pipeline/uses.cpp
    database/address.cpp
    database/capacity.cpp
    database/commit_log.cpp
    database/connection.cpp
    database/postgres_connection.cpp
    database/postgres_inserter.cpp
    database/postgres_session.cpp
    database/sql_text.cpp
    database/sqlite.cpp
    database/sqlite_connection.cpp
    database/sqlite_inserter.cpp
    database/sqlite_session.cpp
    http/call.cpp
    http/client.cpp
    http/curl_handle.cpp
    http/loopback_server.cpp
    http/request_template.cpp
    readers/columns/column_rules.cpp
    readers/columns/column_spec.cpp
    readers/columns/conventions.cpp
    readers/csv/csv_form.cpp
    readers/csv/csv_layout.cpp
    readers/csv/csv_parser.cpp
    readers/csv/csv_reader.cpp
    readers/csv/first_record.cpp
    readers/csv/header_search.cpp
    readers/csv/record_cursor.cpp
    readers/csv/scanner.cpp
    readers/csv/splitter.cpp
    readers/database_reader.cpp
    readers/demo_site_reader.cpp
    readers/file/block_parser.cpp
    readers/file/cell_parser.cpp
    readers/file/control.cpp
    readers/file/copy_watch.cpp
    readers/file/file_kind.cpp
    readers/file/file_reader.cpp
    readers/file/layout.cpp
    readers/file/record_file.cpp
    readers/file/text_form.cpp
    readers/file/total_line.cpp
    readers/fixed/fixed_layout.cpp
    readers/fixed/fixed_reader.cpp
    readers/json/json_document.cpp
    readers/json/json_framing.cpp
    readers/json/json_layout.cpp
    readers/json/json_reader.cpp
    readers/json/json_syntax.cpp
    readers/list_reader.cpp
    readers/row_reader.cpp
    readers/text/byte_stream.cpp
    readers/text/input_file.cpp
    readers/text/margins.cpp
    readers/text/text_lines.cpp
    readers/text/text_source.cpp
    readers/text/text_window.cpp
    readers/tree/named_values.cpp
    readers/tree/tree_layout.cpp
    readers/xml/xml_framing.cpp
    readers/xml/xml_layout.cpp
    readers/xml/xml_reader.cpp
    readers/xml/xml_syntax.cpp
    processors/conditions.cpp
    processors/dedupe.cpp
    processors/derive.cpp
    processors/http.cpp
    processors/lookup.cpp
    writers/csv_writer.cpp
    writers/database/database_writer.cpp
    writers/database/table_loader.cpp
    writers/database/table_target.cpp
    writers/file_writer.cpp
    writers/fixed_writer.cpp
    writers/json_writer.cpp
    writers/keyvalue_writer.cpp
    writers/log_writer.cpp
    writers/workbook.cpp
    writers/xlsx_writer.cpp
    tasks/command_line.cpp
    tasks/delete.cpp
    tasks/simple_tasks.cpp
    tasks/sql.cpp
    tasks/transfer.cpp
    tasks/wait_for_file.cpp
    alerts/alert.cpp
    alerts/destination.cpp
    alerts/mail.cpp
    alerts/webhook.cpp
    hooks/hook.cpp
    hooks/hook_runner.cpp
    job/built_in_catalog.cpp
    job/job.cpp
    job/job_file.cpp
    job/job_folder.cpp
    job/reference.cpp
    job/step_table.cpp
    history/alert_store.cpp
    history/audit_trail.cpp
    history/fix_store.cpp
    history/history.cpp
    history/history_journal.cpp
    history/log_store.cpp
    history/pruner.cpp
    history/request_store.cpp
    history/schedule_store.cpp
    history/skip_store.cpp
    history/store.cpp
    workspace/announcer.cpp
    workspace/archiver.cpp
    workspace/custody.cpp
    workspace/day.cpp
    workspace/day_fixes.cpp
    workspace/day_inputs.cpp
    workspace/day_inspector.cpp
    workspace/day_lock.cpp
    workspace/decide.cpp
    workspace/error_log.cpp
    workspace/expectations.cpp
    workspace/fixer.cpp
    workspace/history_watch.cpp
    workspace/home.cpp
    workspace/input_finder.cpp
    workspace/job_files.cpp
    workspace/pruning.cpp
    workspace/resumption.cpp
    workspace/rewrite.cpp
    workspace/run_log.cpp
    workspace/run_text.cpp
    workspace/runner.cpp
    workspace/settings.cpp
    workspace/skip_browser.cpp
    workspace/step_sequence.cpp
    workspace/workspace.cpp
    scheduler/calls.cpp
    scheduler/courier.cpp
    scheduler/date_watch.cpp
    scheduler/folder_watch.cpp
    scheduler/inbox.cpp
    scheduler/job_watch.cpp
    scheduler/late_comers.cpp
    scheduler/lookout.cpp
    scheduler/scheduler.cpp
    scheduler/service.cpp
    scheduler/verdict.cpp
    editing/column_proposal.cpp
    editing/coming_runs.cpp
    editing/connection_test.cpp
    editing/file_head.cpp
    editing/fixed_columns.cpp
    editing/job_draft.cpp
    editing/keys.cpp
    editing/kinds.cpp
    editing/mistake.cpp
    editing/outline.cpp
    editing/path_proposal.cpp
    editing/preview.cpp
    editing/reader_proposal.cpp
    editing/recipe.cpp
    editing/settings_draft.cpp
    editing/trial.cpp
    reports/contents.cpp
    reports/export_file.cpp
    reports/export_guard.cpp
    reports/html.cpp
    reports/json.cpp
    reports/page.cpp
    reports/period.cpp
    reports/report.cpp
    reports/report_export.cpp
    reports/sheets.cpp
    reports/skip_export.cpp
    reports/svg_chart.cpp
    reports/trends.cpp
    reports/unusual.cpp
    reports/wording.cpp
    embed/lambdas.cpp
    embed/record.cpp
    demo/demo.cpp
    demo/sample_files.cpp
)
add_library(Batchdesk::Engine ALIAS batchdesk-engine)
set_target_properties(batchdesk-engine PROPERTIES EXPORT_NAME Engine)
# The compiler inlines less in a large unit, which the loops over values cannot afford.
set(inner_loops aggregates arithmetic conversion csv_parser csv_writer dedupe format_value group_index input_file logic
    lookup named_values parse_value scanner splitter value_index [a-z]+_framing [a-z]+_functions [a-z]+_syntax)
list(JOIN inner_loops "|" inner_loops)
compile_by_folder(batchdesk-engine "/(${inner_loops})\\.cpp")
target_compile_features(batchdesk-engine PUBLIC cxx_std_20)
target_include_directories(batchdesk-engine
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/batchdesk>)
# Highway leaves out its target for the newer AVX-512 CPUs unless it is asked.
target_compile_definitions(batchdesk-engine PRIVATE HWY_WANT_AVX3_DL)
# oneTBB has a function named emit.
target_compile_definitions(batchdesk-engine PRIVATE QT_NO_KEYWORDS)
target_link_libraries(batchdesk-engine
    PUBLIC Qt6::Core absl::int128 Threads::Threads
    PRIVATE absl::flat_hash_map absl::flat_hash_set absl::strings CURL::libcurl hwy::hwy ICU::uc PkgConfig::xxhash
            PostgreSQL::PostgreSQL qt6keychain Qt6::Network simdjson::simdjson SQLite::SQLite3 TBB::tbb
            tomlplusplus::tomlplusplus EXPAT::EXPAT LibArchive::LibArchive PkgConfig::xlsxwriter ZLIB::ZLIB
            $<$<PLATFORM_ID:Windows>:ws2_32>)

if(MINGW)
    target_link_options(batchdesk-engine INTERFACE LINKER:--wrap=exit) # See os_windows.cpp.
endif()

file(GLOB demo_jobs CONFIGURE_DEPENDS ../resources/demo/jobs/*.toml)
qt_add_resources(batchdesk-engine demo PREFIX /demo BASE ../resources/demo FILES ${demo_jobs}
    OUTPUT_TARGETS demo_resources)

install(TARGETS batchdesk-engine ${demo_resources} EXPORT BatchdeskTargets
    ARCHIVE COMPONENT library OBJECTS DESTINATION ${CMAKE_INSTALL_LIBDIR}/batchdesk COMPONENT library)
install(DIRECTORY . DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/batchdesk/engine COMPONENT library
    FILES_MATCHING PATTERN *.h)

# Some builds of xxHash can choose wider instructions at run time. The hashes are the same.
include(CheckCXXSymbolExists)
set(CMAKE_REQUIRED_LIBRARIES PkgConfig::xxhash)
check_cxx_symbol_exists(XXH3_128bits_withSeed_dispatch xxh_x86dispatch.h BATCHDESK_XXHASH_DISPATCH)
if(BATCHDESK_XXHASH_DISPATCH)
    set_source_files_properties(readers/text/input_file.cpp PROPERTIES COMPILE_DEFINITIONS BATCHDESK_XXHASH_DISPATCH)
endif()

# The newest Expat deprecates functions whose successors the older ones lack.
set_source_files_properties(readers/xml/xml_syntax.cpp PROPERTIES
    COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wno-deprecated-declarations>)
