#include "app/date_argument.h"
#include "app/window/pdf_mode.h"
#include "engine/system/os.h"
#include "ui/language/language.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>

#include <iostream>

namespace batchdesk {
namespace {

void describeOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription("The window of Batchdesk, which runs daily file jobs.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("workspace", "The folder to open (default: the one that was open last).",
                                 "[WORKSPACE]");
    parser.addOptions({{"job", "Show this job.", "NAME"},
                       {"date", "Show this business date (default: yesterday).", "DATE"},
                       {"run", "Run that job for that date at once."},
                       {"tray", "Start in the tray, or minimised where there is none."}});
}

struct Wish {
    /// Empty for the welcome page.
    Path workspace;
    JobDate day;
};

Wish wishOf(const QCommandLineParser& parser) {
    const QStringList folders = parser.positionalArguments();
    if (folders.size() > 1 || (folders.isEmpty() && parser.isSet("job")) ||
        ((parser.isSet("date") || parser.isSet("run")) && !parser.isSet("job"))) {
        throw UsageError("Usage: batchdesk [--tray] [WORKSPACE [--job NAME [--date DATE] [--run]]]");
    }
    return {.workspace = folders.isEmpty() ? ui::MainWindow::lastWorkspace() : toPath(folders.front().toStdString()),
            .day = {.job = parser.value("job").toStdString(),
                    .date = parser.isSet("date") ? dateArgument("--date", parser.value("date").toStdString())
                                                 : yesterday()}};
}

int showWindow(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setDesktopFileName("org.batchdesk.Batchdesk");
    QCommandLineParser parser;
    describeOptions(parser);
    parser.process(application);
    const auto [workspace, day] = wishOf(parser);
    if (!workspace.empty() && day.job.empty() && ui::MainWindow::bringForwardOther(workspace)) {
        return 0;
    }
    ui::Languages::use();
    ui::MainWindow window;
    if (!workspace.empty()) {
        const ui::Screen screen = parser.isSet("run") ? ui::Screen::Run : ui::Screen::Job;
        window.openWorkspace(workspace, day.job.empty() ? ui::Place{} : ui::Place::of(screen, day));
    }
    if (parser.isSet("run")) {
        window.startRun(day);
    }
    parser.isSet("tray") ? window.showInTray() : window.show();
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
}

/// It needs no display.
int printHelpOrVersion(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    describeOptions(parser);
    parser.process(application);
    return 0;
}

} // namespace
} // namespace batchdesk

int main(int argc, char* argv[]) {
    using namespace batchdesk;
    QCoreApplication::setOrganizationName("Batchdesk");
    QCoreApplication::setApplicationName("Batchdesk");
    QCoreApplication::setApplicationVersion(BATCHDESK_VERSION);
    const QString first = argc > 1 ? argv[1] : "";
    if (first == "--pdf") {
        return drawPdf(argc, argv);
    }
    if (QStringList{"-h", "--help", "-v", "--version"}.contains(first)) {
        return printHelpOrVersion(argc, argv);
    }
    try {
        return showWindow(argc, argv);
    } catch (const UsageError& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
