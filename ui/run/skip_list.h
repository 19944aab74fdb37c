#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QPushButton;

namespace batchdesk::ui {

class Label;
class RowView;
class SkipModel;

/// The lines that a run skipped, with their reasons.
class SkipList : public QWidget {
    Q_OBJECT

public:
    explicit SkipList(Session& session, QWidget* parent = nullptr);

    /// Null for none.
    void setRun(const Run* run);

private:
    SkipModel* model_;
    RowView* view_;
    Label* nothing_;
    QPushButton* openLog_;
};

} // namespace batchdesk::ui
