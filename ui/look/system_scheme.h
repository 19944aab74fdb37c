#pragma once

#include <QObject>

namespace batchdesk::ui {

/// Whether the desktop is light or dark.
class SystemScheme : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// known() follows at once or soon, and on every change. It never does where the desktop does not say.
    void watch();

signals:
    void known(bool dark);
};

} // namespace batchdesk::ui
