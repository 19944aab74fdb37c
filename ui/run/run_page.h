#pragma once

#include "ui/session/run_queue.h"
#include "ui/session/session.h"

#include <QWidget>

class QComboBox;

namespace batchdesk::ui {

class DurationChart;
class Label;
class RunFigures;
class SkipList;
class StatusCard;
class Surface;

/// The selected day: how it stands, and the counts, timings and skipped lines of one of its runs.
class RunPage : public QWidget {
    Q_OBJECT

public:
    RunPage(Session& session, RunQueue& queue, QWidget* parent = nullptr);

private:
    void arrange();
    void refresh();
    void listRuns();
    void showStatus(const Run* run);
    void showFiles();
    void showDetails(const Run& run);
    void setNotice(const QString& text);

    Session& session_;
    RunQueue& queue_;
    std::vector<RunId> listedRuns_;
    DayState stateAtNotice_ = DayState::Pending;

    Label* title_;
    QComboBox* runChoice_;
    Surface* notice_;
    Label* noticeText_;
    StatusCard* status_;
    Label* files_;
    QWidget* details_;
    RunFigures* figures_;
    Label* work_;
    DurationChart* chart_;
    SkipList* skips_;
};

} // namespace batchdesk::ui
