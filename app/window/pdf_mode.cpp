#include "app/window/pdf_mode.h"

#include "app/date_argument.h"
#include "engine/reports/contents.h"
#include "engine/reports/report_export.h"
#include "engine/reports/wording.h"
#include "ui/reports/pdf.h"

#include <QCommandLineParser>
#include <QGuiApplication>

#include <iostream>

namespace batchdesk {

int drawPdf(int argc, char** argv) {
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS) // Theirs need no display, and alone know where the fonts are.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QGuiApplication::setDesktopSettingsAware(false);
#endif
    const QGuiApplication application(argc, argv);
    QCommandLineParser parser;
    for (const char* name : {"pdf", "workspace", "job", "run", "from", "to"}) {
        parser.addOption({name, {}, "VALUE"});
    }
    parser.process(application);
    Wording::useLocaleFor(QLocale::English);
    try {
        const auto date = [&parser](const char* name) { return dateArgument(name, parser.value(name).toStdString()); };
        const ReportSubject subject = parser.isSet("run")
                                          ? ReportSubject{.run = parser.value("run").toLongLong()}
                                          : ReportSubject{.job = parser.value("job").toStdString(),
                                                          .dates = {.first = date("from"), .last = date("to")}};
        Workspace workspace(toPath(parser.value("workspace").toStdString()));
        exportReport(makeReport(workspace, subject, systemTime()), {.file = toPath(parser.value("pdf").toStdString())},
                     ui::writePdf);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}

} // namespace batchdesk
