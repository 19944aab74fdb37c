find_package(absl REQUIRED)
find_package(hwy REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(simdjson REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(TBB REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

# A folder includes only those above it.
add_library(batchdesk-engine STATIC
    system/disk.cpp
    system/os_$<IF:$<PLATFORM_ID:Windows>,windows,posix>.cpp
    data/column.cpp
    data/format_value.cpp
    data/parse_value.cpp
    data/printable.cpp
    data/schema.cpp
    data/text_search.cpp
    data/utf8.cpp
    options/options.cpp
    options/path_template.cpp
    options/suggestion.cpp
    expression/aggregates.cpp
    expression/exact_sum.cpp
    expression/group_index.cpp
    expression/group_table.cpp
    expression/key_order.cpp
    expression/query.cpp
    expression/query_runner.cpp
    expression/syntax.cpp
    expression/value_index.cpp
    pipeline/batch.cpp
    pipeline/chunk_pipeline.cpp
    pipeline/fix.cpp
    pipeline/mender.cpp
    pipeline/publication.cpp
    pipeline/renaming.cpp
    pipeline/run.cpp
    pipeline/skip_limit.cpp
    pipeline/step.cpp
    pipeline/tally.cpp
    database/sqlite.cpp
    readers/column_spec.cpp
    readers/csv/block_parser.cpp
    readers/csv/csv_form.cpp
    readers/csv/csv_reader.cpp
    readers/csv/first_record.cpp
    readers/csv/layout.cpp
    readers/csv/scanner.cpp
    readers/csv/splitter.cpp
    readers/csv/total_line.cpp
    readers/input_file.cpp
    readers/text_lines.cpp
    readers/text_source.cpp
    readers/text_window.cpp
    writers/csv_writer.cpp
    writers/file_writer.cpp
    writers/keyvalue_writer.cpp
    job/built_in_catalog.cpp
    job/job.cpp
    job/job_folder.cpp
    job/toml_document.cpp
    history/audit_trail.cpp
    history/fix_store.cpp
    history/history.cpp
    history/history_journal.cpp
    history/log_store.cpp
    history/skip_store.cpp
    history/store.cpp
    workspace/day.cpp
    workspace/day_fixes.cpp
    workspace/day_inspector.cpp
    workspace/day_lock.cpp
    workspace/decide.cpp
    workspace/error_log.cpp
    workspace/fixer.cpp
    workspace/rewrite.cpp
    workspace/run_log.cpp
    workspace/run_text.cpp
    workspace/runner.cpp
    workspace/skip_browser.cpp
    workspace/workspace.cpp
    reports/skip_export.cpp
    demo/demo.cpp
    demo/sample_files.cpp
)
target_include_directories(batchdesk-engine PUBLIC ${PROJECT_SOURCE_DIR})
# Highway leaves out its target for the newer AVX-512 CPUs unless it is asked.
target_compile_definitions(batchdesk-engine PRIVATE HWY_WANT_AVX3_DL)
# oneTBB has a function named emit.
target_compile_definitions(batchdesk-engine PRIVATE QT_NO_KEYWORDS)
target_link_libraries(batchdesk-engine
    PUBLIC Qt6::Core absl::int128 Threads::Threads
    PRIVATE absl::flat_hash_map absl::flat_hash_set absl::strings hwy::hwy ICU::uc PkgConfig::xxhash
            simdjson::simdjson SQLite::SQLite3 TBB::tbb tomlplusplus::tomlplusplus)

qt_add_resources(batchdesk-engine demo PREFIX /demo BASE ../resources/demo
    FILES ../resources/demo/jobs/orders.toml ../resources/demo/jobs/refunds.toml)

# Some builds of xxHash can choose wider instructions at run time. The hashes are the same.
include(CheckCXXSymbolExists)
set(CMAKE_REQUIRED_LIBRARIES PkgConfig::xxhash)
check_cxx_symbol_exists(XXH3_128bits_withSeed_dispatch xxh_x86dispatch.h BATCHDESK_XXHASH_DISPATCH)
if(BATCHDESK_XXHASH_DISPATCH)
    set_source_files_properties(readers/input_file.cpp PROPERTIES COMPILE_DEFINITIONS BATCHDESK_XXHASH_DISPATCH)
endif()
