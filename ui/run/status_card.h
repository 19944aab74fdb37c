#pragma once

#include "engine/workspace/workspace.h"
#include "ui/look/surface.h"

class QLabel;
class QProgressBar;

namespace batchdesk::ui {

class Label;

/// How a day or a run stands: an icon, a word, a sentence and, while it runs, a progress bar.
class StatusCard : public Surface {
    Q_OBJECT

public:
    explicit StatusCard(QWidget* parent = nullptr);

    void showState(DayState state, const QString& headline, const QString& sentence);
    void showRun(const Run& run, bool isEarlier);

private:
    QLabel* icon_;
    Label* headline_;
    Label* sentence_;
    Label* pace_;
    QProgressBar* bar_;
};

} // namespace batchdesk::ui
