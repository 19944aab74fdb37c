#include "ui/session/export_queue.h"

#include "engine/reports/export_guard.h"
#include "ui/look/words.h"

#include <QLocale>

namespace batchdesk::ui {

void ExportQueue::start(const Path& file, const Work& work) {
    const QString name = qt(toUtf8(file.filename()));
    const ExportOrder order{.file = file,
                            .decimalMark = QLocale::system().decimalPoint() == "," ? ',' : '.',
                            .stop = stop_.get(),
                            .progress = [this, name](double share) {
                                QMetaObject::invokeMethod(
                                    this, [this, name, share] { emit progressed(name, share); }, Qt::QueuedConnection);
                            }};
    emit progressed(name, 0);
    lane_.post(
        [work, order, kept = stop_](Workspace& workspace) {
            refuseFileOfAJob(order.file, workspace.folders().root, workspace.jobs());
            return work(workspace, order);
        },
        [this, file](const QString& what) { emit finished(what, file); },
        [this, stop = stop_](const Failure& failure) { emit failed(stop->raised() ? QString() : failure.message); });
}

void ExportQueue::cancel() {
    std::exchange(stop_, std::make_shared<StopFlag>())->raise();
}

} // namespace batchdesk::ui
