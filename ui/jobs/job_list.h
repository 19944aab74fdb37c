#pragma once

#include "ui/session/session.h"

#include <QWidget>

namespace batchdesk::ui {

/// The sidebar: every job, with the state of the latest date that it has run.
class JobList : public QWidget {
    Q_OBJECT

public:
    explicit JobList(Session& session, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace batchdesk::ui
