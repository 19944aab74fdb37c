#pragma once

#include "ui/session/session.h"

#include <QWidget>

namespace batchdesk::ui {

/// The sidebar: every job, with how its last run went.
class JobList : public QWidget {
    Q_OBJECT

public:
    explicit JobList(Session& session, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace batchdesk::ui
