add_library(batchdesk-ui STATIC
    commands/day_buttons.cpp
    commands/job_commands.cpp
    commands/run_commands.cpp
    commands/run_dialog.cpp
    commands/run_plan.cpp
    editor/editor_page.cpp
    editor/job_document.cpp
    editor/outline_view.cpp
    editor/toml_highlighter.cpp
    editor/toml_view.cpp
    forms/database_fields.cpp
    forms/draft.cpp
    forms/field.cpp
    forms/form.cpp
    forms/form_words.cpp
    forms/order_buttons.cpp
    forms/schedule_fields.cpp
    forms/table_fields.cpp
    forms/text_box.cpp
    forms/undo_buttons.cpp
    forms/value_fields.cpp
    forms/workbench.cpp
    job/calendar_model.cpp
    job/calendar_view.cpp
    job/day_panel.cpp
    job/job_page.cpp
    job/schedule_bar.cpp
    language/language.cpp
    language/phrasebook.cpp
    login/login_entries.cpp
    login/login_item.cpp
    look/badge.cpp
    look/boxes.cpp
    look/colors.cpp
    look/controls.cpp
    look/desktop.cpp
    look/icons.cpp
    look/label.cpp
    look/list_model.cpp
    look/panes.cpp
    look/row_painting.cpp
    look/row_view.cpp
    look/schedule_words.cpp
    look/surface.cpp
    look/system_scheme.h
    look/tab_order.cpp
    look/theme.cpp
    look/words.cpp
    new_job/file_stage.cpp
    new_job/goal_stage.cpp
    new_job/new_job_page.cpp
    new_job/try_stage.cpp
    overview/day_grid.cpp
    overview/next_runs.cpp
    overview/overview_page.cpp
    parts/audit_view.cpp
    parts/date_picker.cpp
    parts/legend.cpp
    parts/message_page.cpp
    parts/page_header.cpp
    parts/period_picker.cpp
    parts/progress_card.cpp
    parts/question.cpp
    parts/status_card.cpp
    parts/toast.cpp
    preview/outlook_pane.cpp
    preview/preview_pane.cpp
    preview/ruler_view.cpp
    preview/trial_tables.cpp
    reports/export_dialogs.cpp
    reports/pdf.cpp
    run/duration_chart.cpp
    run/file_list.cpp
    run/log_view.cpp
    run/run_facts.cpp
    run/run_figures.cpp
    run/run_page.cpp
    run/step_notes.cpp
    run/step_timeline.cpp
    session/attention.cpp
    session/export_queue.cpp
    session/inquiry.cpp
    session/lane.cpp
    session/navigator.cpp
    session/run_queue.cpp
    session/scheduling.cpp
    session/session.cpp
    session/survey.cpp
    settings/settings_dialog.cpp
    settings/settings_form.cpp
    skips/field_row.cpp
    skips/fix_commands.cpp
    skips/group_list.cpp
    skips/line_context.cpp
    skips/record_editor.cpp
    skips/replace_dialog.cpp
    skips/skip_model.cpp
    skips/skip_sharing.cpp
    skips/skip_table.cpp
    skips/skips_page.cpp
    trends/trend_chart.cpp
    trends/trends_page.cpp
    window/departure.cpp
    window/desk_actions.cpp
    window/doorbell.cpp
    window/main_window.cpp
    window/sidebar.cpp
    window/tray.cpp
    window/welcome_page.cpp
    window/workspace_view.cpp
)
set_target_properties(batchdesk-ui PROPERTIES AUTOMOC ON)
target_link_libraries(batchdesk-ui PUBLIC batchdesk-engine Qt6::Widgets Qt6::Charts PRIVATE Qt6::Concurrent Qt6::Network Qt6::Svg)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_package(Qt6 6.4 REQUIRED COMPONENTS DBus)
    target_sources(batchdesk-ui PRIVATE look/notification_dbus.cpp look/system_scheme_portal.cpp)
    target_link_libraries(batchdesk-ui PRIVATE Qt6::DBus)
else()
    target_sources(batchdesk-ui PRIVATE look/notification_qt.cpp look/system_scheme_qt.cpp)
endif()

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(batchdesk-ui look PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${icons} ${PROJECT_SOURCE_DIR}/resources/look.qss)

# They are inside the program, Qt's own too, so that no package can lack them.
find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)
set(translations ${PROJECT_SOURCE_DIR}/resources/translations)
find_file(QT_KOREAN qtbase_ko.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH
    HINTS ${QT_HOST_PATH} ${QT6_INSTALL_PREFIX} PATH_SUFFIXES ${QT6_INSTALL_TRANSLATIONS} share/qt6/translations)
set_source_files_properties(${QT_KOREAN} PROPERTIES QT_RESOURCE_ALIAS qtbase_ko.qm)
qt_add_resources(batchdesk-ui phrases PREFIX /translations BASE ${translations}
    FILES ${translations}/batchdesk_ko.ts ${QT_KOREAN})
set(compiled ${CMAKE_CURRENT_BINARY_DIR}/batchdesk_ko.qm)
add_custom_command(OUTPUT ${compiled} DEPENDS ${translations}/batchdesk_ko.ts
    COMMAND Qt6::lrelease -silent ${translations}/batchdesk_ko.ts -qm ${compiled})
qt_add_resources(batchdesk-ui korean PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

compile_by_folder(batchdesk-ui "^$")
