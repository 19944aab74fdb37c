#include "ui/skips/skip_sharing.h"

#include "engine/reports/skip_export.h"
#include "engine/workspace/run_text.h"
#include "ui/look/words.h"
#include "ui/reports/export_dialogs.h"

#include <QClipboard>
#include <QGuiApplication>

namespace batchdesk::ui {

SkipSharing::SkipSharing(Desk desk, QWidget* page)
    : QObject(page),
      desk_(std::move(desk)),
      page_(page),
      copying_(desk_.session.skipsLane(), desk_.notifyOfFailure()) {}

void SkipSharing::copy(RunId run, const RowIds& lines) {
    if (constexpr int64_t most = 10'000; std::ssize(*lines) > most) {
        desk_.notify(Tone::Warning, tr("At most %1 can be copied. Export them instead.").arg(Words::lines(most)));
        return;
    }
    const auto read = [run, lines](Workspace& workspace, const StopFlag&) {
        SkipBrowser skips = workspace.skipsOf(run);
        std::string text;
        for (const SkipId id : *lines) {
            text += describe(skips.line(id).record);
        }
        return qt(text);
    };
    copying_.ask(read, [this, count = std::ssize(*lines)](const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        desk_.notify(Tone::Good, tr("Copied %1.").arg(Words::lines(count)));
    });
}

void SkipSharing::askToExport(const JobDate& day, RunId run, const RowIds& lines) {
    askWhereToExport(desk_, page_, concat("skipped_", day.job, '_', compactDate(day.date)),
                     {ExportFormat::Xlsx, ExportFormat::Csv},
                     [run, lines](Workspace& workspace, const ExportOrder& order) {
                         SkipBrowser skips = workspace.skipsOf(run);
                         return Words::lines(static_cast<int64_t>(exportSkips(skips, *lines, order)));
                     });
}

} // namespace batchdesk::ui
