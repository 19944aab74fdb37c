#include "ui/look/system_scheme.h"

#include <QGuiApplication>
#include <QStyleHints>

namespace batchdesk::ui {

void SystemScheme::watch() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto report = [this](Qt::ColorScheme scheme) {
        if (scheme != Qt::ColorScheme::Unknown) {
            emit known(scheme == Qt::ColorScheme::Dark);
        }
    };
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, report);
    report(QGuiApplication::styleHints()->colorScheme());
#endif
}

} // namespace batchdesk::ui
