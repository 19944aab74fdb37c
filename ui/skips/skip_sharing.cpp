#include "ui/skips/skip_sharing.h"

#include "engine/reports/skip_export.h"
#include "engine/workspace/run_text.h"
#include "ui/look/words.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QSettings>
#include <QStandardPaths>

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
    static constexpr const char* folderKey = "window/exportFolder";
    const QString count = Words::lines(std::ssize(*lines));
    auto* dialog = new QFileDialog(
        page_, tr("Export %1").arg(count),
        QSettings().value(folderKey, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)).toString(),
        tr("CSV files (*.csv)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("csv");
    dialog->selectFile(qt(concat("skipped_", day.job, '_', compactDate(day.date), ".csv")));
    connect(dialog, &QFileDialog::fileSelected, this, [this, run, lines, count](const QString& file) {
        QSettings().setValue(folderKey, QFileInfo(file).path());
        const auto write = [run, lines, file](Workspace& workspace) {
            SkipBrowser skips = workspace.skipsOf(run);
            exportSkips(skips, *lines, toPath(file.toStdString()));
            return tr("Exported %1 to %2.").arg(Words::lines(std::ssize(*lines)), QDir::toNativeSeparators(file));
        };
        desk_.notify(Tone::Accent, tr("Exporting %1…").arg(count));
        desk_.session.skipsLane().post(
            write, [notify = desk_.notify](const QString& done) { notify(Tone::Good, done); }, desk_.notifyOfFailure());
    });
    dialog->open();
}

} // namespace batchdesk::ui
