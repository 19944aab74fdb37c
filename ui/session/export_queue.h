#pragma once

#include "engine/reports/export_file.h"
#include "ui/session/lane.h"

namespace batchdesk::ui {

/// Writes exports one after another, beside whatever else the window does. It finishes them before it goes.
class ExportQueue : public QObject {
    Q_OBJECT

public:
    /// Runs in the queue's own thread, and returns what it has exported: "2 lines".
    using Work = std::function<QString(Workspace&, const ExportOrder&)>;

    explicit ExportQueue(const Path& root) : lane_(root) {}

    void start(const Path& file, const Work& work);
    /// All that have been started. They leave no file.
    void cancel();
    [[nodiscard]] bool isBusy() const { return !lane_.isIdle(); }

signals:
    void progressed(const QString& name, double share);
    void finished(const QString& what, const batchdesk::Path& file);
    /// Empty if it was cancelled.
    void failed(const QString& why);

private:
    std::shared_ptr<StopFlag> stop_ = std::make_shared<StopFlag>();
    Lane lane_;
};

} // namespace batchdesk::ui
