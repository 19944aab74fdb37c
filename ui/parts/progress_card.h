#pragma once

#include "ui/look/surface.h"
#include "ui/session/session.h"

class QBoxLayout;
class QProgressBar;
class QPushButton;

namespace batchdesk::ui {

class IconLabel;
class Label;

/// How far one activity has got: its day and, if it is part of one, its range.
class ProgressCard : public Surface {
    Q_OBJECT

public:
    ProgressCard();

    /// Null hides it.
    void setActivity(const Activity* activity);

signals:
    void dayChosen(const batchdesk::JobDate& day);
    void stopWanted(const std::string& job);

private:
    JobDate day_;
    IconLabel* icon_;
    QPushButton* title_;
    Label* pace_;
    QProgressBar* dayBar_;
    Label* rangeText_;
    QProgressBar* rangeBar_;
};

} // namespace batchdesk::ui
