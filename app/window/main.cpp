#include "app/date_argument.h"
#include "app/window/pdf_mode.h"
#include "engine/system/os.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>

#include <iostream>

int main(int argc, char* argv[]) {
    using namespace batchdesk;
    if (argc > 1 && std::string_view(argv[1]) == "--pdf") {
        return drawPdf(argc, argv);
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Batchdesk");
    QApplication::setApplicationName("Batchdesk");
    QApplication::setApplicationVersion(BATCHDESK_VERSION);
    QApplication::setDesktopFileName("batchdesk");

    QCommandLineParser parser;
    parser.setApplicationDescription("The window of Batchdesk, which runs daily file jobs.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("workspace", "The folder to open (default: the one that was open last).",
                                 "[WORKSPACE]");
    parser.addOptions({{"job", "Show this job.", "NAME"},
                       {"date", "Show this business date (default: yesterday).", "DATE"},
                       {"run", "Run that job for that date at once."}});
    parser.process(application);

    try {
        const QStringList folders = parser.positionalArguments();
        if (folders.size() > 1 || (folders.isEmpty() && !parser.optionNames().isEmpty()) ||
            (!parser.optionNames().isEmpty() && !parser.isSet("job"))) {
            throw UsageError("Usage: batchdesk [WORKSPACE [--job NAME [--date DATE] [--run]]]");
        }
        const Date date =
            parser.isSet("date") ? dateArgument("--date", parser.value("date").toStdString()) : yesterday();
        ui::MainWindow window;
        if (folders.isEmpty()) {
            window.reopenLastWorkspace();
        } else {
            const JobDate day{.job = parser.value("job").toStdString(), .date = date};
            const ui::Screen screen = parser.isSet("run") ? ui::Screen::Run : ui::Screen::Job;
            window.openWorkspace(toPath(folders.front().toStdString()),
                                 day.job.empty() ? ui::Place{} : ui::Place::of(screen, day));
            if (parser.isSet("run")) {
                window.startRun(day);
            }
        }
        window.show();
        // The window's destructor stops its runs, so that a shutdown leaves them stopped and not interrupted.
        static StopFlag interrupted;
        os::raiseOnInterrupt(interrupted);
        QTimer watch;
        watch.callOnTimeout([] {
            if (interrupted.raised()) {
                QApplication::exit();
            }
        });
        watch.start(std::chrono::milliseconds(400));
        return QApplication::exec();
    } catch (const UsageError& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
