#pragma once

#include "ui/session/session.h"

#include <QWidget>

namespace batchdesk::ui {

/// The selected job's dates with their states.
class DayList : public QWidget {
    Q_OBJECT

public:
    explicit DayList(Session& session, QWidget* parent = nullptr);
};

} // namespace batchdesk::ui
