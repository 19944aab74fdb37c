#pragma once

#include <QWidget>

namespace batchdesk::ui {

class Label;

/// What the window shows while it has no workspace.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage();

    /// While it is busy, nothing else can be chosen.
    void setStatus(const QString& text, bool isBusy);

signals:
    void demoWanted();
    void newJobWanted();
    void folderWanted();

private:
    QWidget* choices_;
    Label* status_;
};

} // namespace batchdesk::ui
