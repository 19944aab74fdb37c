#include "app/cli/report_command.h"

#include "app/cli/json_lines.h"
#include "engine/reports/contents.h"
#include "engine/reports/export_guard.h"
#include "engine/reports/period.h"
#include "engine/reports/report_export.h"
#include "engine/reports/wording.h"
#include "engine/system/child_process.h"

#include <QCoreApplication>
#include <QStandardPaths>

#include <iostream>

namespace batchdesk::cli {
namespace {

/// The window's program has the fonts and the painter, and needs no display for this.
void delegatePdf(const Workspace& workspace, const ReportSubject& subject, const ExportOrder& order) {
    const QString program = QStandardPaths::findExecutable("batchdesk", {QCoreApplication::applicationDirPath()});
    if (program.isEmpty()) {
        throw Fault("A PDF is drawn by the program batchdesk, which is not beside batchdesk-cli. Install both, or "
                    "choose another format.");
    }
    std::vector<std::string> words = {program.toStdString(), "--pdf", toUtf8(order.file), "--job=" + subject.job,
                                      "--workspace=" + toUtf8(workspace.folders().root)};
    const std::vector<std::string> more =
        subject.run ? std::vector{concat("--run=", *subject.run)}
                    : std::vector{"--from=" + isoDate(subject.dates.first), "--to=" + isoDate(subject.dates.last)};
    words.insert(words.end(), more.begin(), more.end());
    std::string lastWords;
    try {
        runChild(
            {.words = words, .folder = workspace.folders().root, .timeout = std::chrono::hours(1), .writesUtf8 = true},
            *order.stop, [&lastWords](const std::string& line) { lastWords = line; });
    } catch (const Fault& fault) {
        throw Fault(lastWords.empty() ? fault.what() : lastWords);
    }
}

} // namespace

ExportOrder exportOrderOf(const Workspace& workspace, const Arguments& arguments) {
    refuseFileOfAJob(toPath(arguments.out), workspace.folders().root, workspace.jobs());
    // Static, because a signal may still come while the program is ending.
    static StopFlag stop;
    os::raiseOnInterrupt(stop);
    return {.file = absolutePath(toPath(arguments.out)), .stop = &stop};
}

ExitCode confirmExport(const Arguments& arguments) {
    if (arguments.json) {
        printJson({{"file", QString::fromStdString(toUtf8(absolutePath(toPath(arguments.out))))}});
    }
    std::cerr << concat("Wrote ", arguments.out, ".\n");
    return Success;
}

ExitCode writeReport(Workspace& workspace, const Arguments& arguments) {
    const ExportOrder order = exportOrderOf(workspace, arguments);
    const ReportSubject subject{.job = arguments.job, .dates = arguments.datesOrYesterday(), .run = arguments.run};
    Wording::useLocaleFor(QLocale::English);
    const bool isPdf = order.format() == ExportFormat::Pdf;
    if (const std::optional<Run> run = subject.run ? workspace.findRun(*subject.run) : std::nullopt;
        subject.run && (!run || (!subject.job.empty() && run->day.job != subject.job))) {
        throw UsageError(concat("--run: there is no run ", *subject.run,
                                subject.job.empty() ? "" : " of " + subject.job, ". See `batchdesk-cli history`."));
    }
    Period::requireKnown(workspace, subject.job);
    isPdf ? delegatePdf(workspace, subject, order) : exportReport(makeReport(workspace, subject, systemTime()), order);
    return confirmExport(arguments);
}

} // namespace batchdesk::cli
