#include "ui/look/notification.h"

namespace batchdesk::ui {

void postNotification(const QString& /*title*/, const QString& /*text*/, QObject* /*owner*/,
                      const std::function<void()>& otherwise) {
    otherwise();
}

} // namespace batchdesk::ui
