add_library(batchdesk-ui STATIC
    days/day_list.cpp
    days/day_model.cpp
    jobs/job_list.cpp
    look/colors.cpp
    look/desktop.cpp
    look/icons.cpp
    look/label.cpp
    look/row_view.cpp
    look/surface.cpp
    look/words.cpp
    run/duration_chart.cpp
    run/run_figures.cpp
    run/run_page.cpp
    run/skip_list.cpp
    run/skip_model.cpp
    run/status_card.cpp
    session/lane.h
    session/run_queue.cpp
    session/session.cpp
    window/date_picker.cpp
    window/main_window.cpp
    window/message_page.cpp
    window/run_actions.cpp
    window/workspace_view.cpp
)
set_target_properties(batchdesk-ui PROPERTIES AUTOMOC ON)
target_link_libraries(batchdesk-ui PUBLIC batchdesk-engine Qt6::Widgets Qt6::Charts PRIVATE Qt6::Svg)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(batchdesk-ui icons PREFIX /icons BASE ${PROJECT_SOURCE_DIR}/resources/icons FILES ${icons})
