#pragma once

#include "ui/parts/desk.h"

#include <QAction>

namespace batchdesk::ui {

/// The actions of the toolbar and menus that work on whatever the window is looking at.
class DeskActions : public QObject {
    Q_OBJECT

public:
    explicit DeskActions(QWidget* window);

    /// Null while there is none. It must be detached before it goes.
    void attach(const Desk* desk);

    [[nodiscard]] QList<QAction*> forRuns() const { return {run_, force_, dryRun_, stop_}; }
    [[nodiscard]] QList<QAction*> forMoving() const { return {back_, overview_, trends_, refresh_}; }
    [[nodiscard]] QAction* trends() const { return trends_; }
    [[nodiscard]] QAction* exportReport() const { return export_; }

private:
    QAction* add(const char* name, const char* picture, const QString& text, const QKeySequence& keys,
                 const QString& help);
    void request(RunMode mode);
    void updateEnabled();

    QWidget* window_;
    const Desk* desk_ = nullptr;
    QAction* run_;
    QAction* force_;
    QAction* dryRun_;
    QAction* stop_;
    QAction* back_;
    QAction* overview_;
    QAction* trends_;
    QAction* export_;
    QAction* refresh_;
};

} // namespace batchdesk::ui
