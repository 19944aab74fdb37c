#pragma once

#include <QObject>

#include <functional>

namespace batchdesk::ui {

/// Hands plain text to the desktop's own service for notifications. If there is none, or Qt reaches it only through a
/// tray icon, `otherwise` is called unless `owner` has gone.
void postNotification(const QString& title, const QString& text, QObject* owner,
                      const std::function<void()>& otherwise);

} // namespace batchdesk::ui
