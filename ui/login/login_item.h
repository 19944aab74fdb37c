#pragma once

#include "engine/system/path.h"

#include <QStringList>

namespace batchdesk::ui {

/// Whether the system opens a workspace, in the tray, when this account logs in. The system's own list is the only
/// record, and has an entry for each such workspace.
class LoginItem {
public:
    explicit LoginItem(const Path& workspace);

    /// An entry for a program that has since been moved does not count.
    [[nodiscard]] bool isOn() const;
    /// Throws Fault.
    void set(bool isOn) const;

private:
    QString name_;
    QStringList command_;
};

} // namespace batchdesk::ui
