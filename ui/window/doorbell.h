#pragma once

#include "engine/system/path.h"

#include <QLocalServer>

namespace batchdesk::ui {

/// Lets a second start of the program bring forward the window that has a workspace, which may be in the tray.
class Doorbell : public QObject {
    Q_OBJECT

public:
    /// It stays silent if another of this account's windows has that workspace already.
    Doorbell(const Path& workspace, QObject* parent);

    /// Whether a window has that workspace, and so has been rung for.
    static bool ring(const Path& workspace);

signals:
    void rung();

private:
    QLocalServer server_;
};

} // namespace batchdesk::ui
