// Times the real window on a large workspace. `./dev bench-window` runs it:
//   window-bench make FOLDER       makes the workspace
//   window-bench launch FOLDER     ends as soon as the Overview is on the screen, for the next to time
//   window-bench measure FOLDER    prints the figures

#include "engine/data/qt_date.h"
#include "tests/bench/large_workspace.h"
#include "tests/desk/driver.h"

#include <QApplication>
#include <QEventLoop>
#include <QLineEdit>
#include <QProcess>
#include <QTimer>

#include <iostream>

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

void pause(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

void waitUntil(const std::function<bool()>& isDone, std::chrono::milliseconds interval = std::chrono::milliseconds(1)) {
    for (const Stopwatch watch; !isDone(); pause(interval)) {
        if (watch.elapsed() > std::chrono::minutes(2)) {
            throw Fault("The window did not get there in two minutes.");
        }
    }
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

class Bench {
public:
    explicit Bench(Path root) : root_(std::move(root)) {}

    void launch() {
        desk_.open(root_);
        waitUntil([this] { return desk_.rows("grid") == largeJobs && desk_.rows("attention") > 0; });
        desk_.window().repaint();
    }

    /// Returns whether every figure met its target.
    bool measure() {
        timeLaunch();
        launch();
        pause(std::chrono::seconds(2));
        timeScreens("first");
        timeScreens("again");
        timeSkips();
        timeBulkChange();
        timeRuns();
        timeEditor();
        timeTrends();
        timeExports();
        timeIdling();
        return metAll_;
    }

private:
    void report(std::string_view what, double value, std::string_view unit, std::optional<double> target = {}) {
        const bool met = value <= target.value_or(value);
        metAll_ = metAll_ && met;
        std::cout << what << ": " << QString::number(value, 'f', value < 10 ? 2 : 0).toStdString() << unit
                  << (target ? concat(" (at most ", QString::number(*target).toStdString(), met ? ")" : "; MISSED)")
                             : "")
                  << std::endl; // NOLINT(performance-avoid-endl): so that progress shows through a pipe.
    }

    /// From the click or key until what it leads to has been painted.
    void time(std::string_view what, std::optional<double> target, const std::function<void()>& act,
              const std::function<bool()>& isDone) {
        pause(std::chrono::milliseconds(300));
        const Stopwatch watch;
        act();
        waitUntil(isDone);
        desk_.window().repaint();
        report(what, Milliseconds(watch.elapsed()).count(), " ms", target);
    }

    void timeLaunch() {
        std::vector<double> times;
        for (int lap = 0; lap < 5; ++lap) {
            const Stopwatch watch;
            QProcess::execute(QApplication::applicationFilePath(), {"launch", QString::fromStdString(toUtf8(root_))});
            times.push_back(Milliseconds(watch.elapsed()).count());
        }
        report("Launch to a painted Overview", median(times), " ms", 500);
    }

    void timeScreens(std::string_view lap) {
        const auto screen = [&](std::string_view name, const std::function<void()>& act,
                                const std::function<bool()>& isDone) {
            time(concat(name, " screen, ", lap), 100, act, isDone);
        };
        screen(
            "Job", [this] { desk_.clickCell("jobs", 1); },
            [this] { return desk_.stateOn(yesterday()) == "Done with skips" && desk_.rows("runs") == 1; });
        screen(
            "Run", [this] { desk_.clickCell("runs", 0); },
            [this] { return desk_.text("skipped") == "1,000,000" && !desk_.cell("log", 0, 1).isEmpty(); });
        screen("Skipped lines", [this] { desk_.click("fixLines"); }, [this] { return showsLines(largeSkips); });
        screen("Overview", [this] { desk_.clickCell("jobs", 0); }, [this] { return desk_.rows("grid") == largeJobs; });
    }

    [[nodiscard]] bool showsLines(std::optional<int64_t> count) const {
        return desk_.rows("skips") == count.value_or(desk_.rows("skips")) && desk_.rows("groups") > 1 &&
               (count == 0 || (!desk_.cell("skips", 0).isEmpty() && desk_.isEnabled("dismiss")));
    }

    void timeSkips() {
        desk_.clickCell("jobs", 1);
        desk_.clickCell("runs", 0);
        desk_.click("fixLines");
        waitUntil([this] { return showsLines(largeSkips); });
        const auto isNarrowed = [this] {
            return desk_.rows("skips") < largeSkips && (desk_.rows("skips") == 0 || showsLines({}));
        };
        for (const char* words : {"n/a", "C4242", "nowhere to be found", "jeju", "amount"}) {
            time(
                concat("Search for \"", words, '"'), 300, [&] { QTest::keyClicks(desk_.find("search"), words); },
                isNarrowed);
            desk_.find<QLineEdit>("search")->clear();
            waitUntil([this] { return showsLines(largeSkips); });
        }
        time("Choose a group", 300, [this] { desk_.clickCell("groups", 1); }, isNarrowed);
        desk_.clickCell("groups", 0);
        waitUntil([this] { return showsLines(largeSkips); });
        time(
            "Go to the last line", 100, [this] { desk_.press("skips", Qt::Key_End); },
            [this] { return !desk_.cell("skips", largeSkips - 1).isEmpty(); });
    }

    void timeBulkChange() {
        desk_.press("skips", Qt::Key_A, Qt::ControlModifier);
        desk_.click("dismiss");
        time(
            "Dismiss all million lines", {}, [this] { desk_.click("confirm"); },
            [this] { return desk_.text("subtitle").endsWith("dismissed"); });
        time(
            "Undo that", {}, [this] { desk_.click("undo"); },
            [this] { return desk_.cell("groups", 0, 1) == "1,000,000"; });
    }

    /// As history has it, which is the same for both.
    [[nodiscard]] double lastDuration() const { return Workspace(root_).runs({.limit = 1}).front().duration.count(); }

    void timeRuns() {
        desk_.clickCell("jobs", 2);
        desk_.press("calendar", Qt::Key_Return);
        std::vector<double> fromWindow;
        std::vector<double> fromTerminal;
        double longestStall = 0;
        for (int lap = 0; lap < 9; ++lap) {
            desk_.click("force");
            desk_.click("confirm");
            Stopwatch sinceTick;
            QTimer ticks;
            ticks.setTimerType(Qt::PreciseTimer);
            ticks.callOnTimeout([&] {
                longestStall = std::max(longestStall, Milliseconds(std::exchange(sinceTick, {}).elapsed()).count());
            });
            ticks.start(std::chrono::milliseconds(5));
            waitUntil([this] { return desk_.isEnabled("fixLines") && !desk_.isEnabled("stop"); },
                      std::chrono::milliseconds(100));
            ticks.stop();
            fromWindow.push_back(lastDuration());
            // This holds the window's thread, so the window takes nothing from the command line's run.
            QProcess cli;
            cli.start(BATCHDESK_CLI, {"--workspace", QString::fromStdString(toUtf8(root_)), "--job=large", "--force"});
            cli.waitForFinished(-1);
            fromTerminal.push_back(lastDuration());
        }
        report("Run from the command line", median(fromTerminal), " s");
        report("Run from the window", median(fromWindow), " s");
        report("The window's time over the command line's", median(fromWindow) / median(fromTerminal), "", 1.1);
        report("Longest gap between 5 ms ticks during those runs", longestStall, " ms", 50);
    }

    /// On the file of 20 million lines.
    void timeEditor() {
        const auto shows = [this](int column, const QString& heading) {
            return [this, column, heading] {
                const auto* rows = desk_.find<ui::RowView>("previewRows");
                return desk_.rows("previewRows") > 0 &&
                       rows->model()->headerData(column, Qt::Horizontal).toString().startsWith(heading);
            };
        };
        desk_.clickCell("jobs", 2);
        time("Open the editor, with its preview", 200, [this] { desk_.click("editJob"); }, shows(0, "order_id"));
        time("Preview of totals", 200, [this] { desk_.clickCell("outline", 4); }, shows(0, "store"));
        time(
            "Preview after a key", 200, [this] { QTest::keyClick(desk_.find("step.0.write.1.select"), 's'); },
            shows(2, "totals"));
        desk_.click("undo");
        const Path file = root_ / "input" / "large" / concat("orders_", compactDate(yesterday()), ".csv");
        time(
            "From a dropped file to its proposal and preview", {}, [&] { desk_.drop(file); },
            [&] { return desk_.find("datesFound") != nullptr && shows(5, "amount")(); });
    }

    void timeTrends() {
        desk_.clickCell("jobs", 0);
        time(
            "Trends of all jobs for 30 days", {}, [this] { desk_.click("trends"); },
            [this] { return !desk_.text("done").isEmpty(); });
        time(
            "The same for a year", {}, [this] { desk_.choose("periodSpan", "Last 365"); },
            [this] { return desk_.text("done").size() > 5; });
    }

    /// Whole processes of the command line.
    void timeExports() {
        const QTemporaryDir folder;
        const auto run = [&](const std::string& what, const QString& arguments, const QString& file, int laps,
                             std::optional<double> target) {
            std::vector<double> times;
            double memory = 0;
            for (int lap = 0; lap < laps; ++lap) {
                const Stopwatch watch;
                QProcess cli;
                cli.setWorkingDirectory(QString::fromStdString(toUtf8(root_)));
                cli.start("time", QStringList{"-f", "%M", BATCHDESK_CLI} + arguments.split(' ')
                                      << "--out" << folder.filePath(file));
                if (!cli.waitForFinished(-1) || cli.exitCode() != 0) {
                    throw Fault(cli.readAllStandardError().toStdString());
                }
                times.push_back(watch.elapsed().count());
                memory = cli.readAllStandardError().trimmed().split('\n').back().toDouble() / 1024;
            }
            report(concat(what, " to ", file.toStdString()), median(times), concat(" s, ", std::lround(memory), " MB"),
                   target);
        };
        const QString year = QString::fromStdString(
            concat("report --from=", isoDate(today() - std::chrono::days(365)), " --to=yesterday"));
        for (const char* file : {"year.csv", "year.json", "year.html", "year.xlsx"}) {
            run("A year of all jobs", year, file, 5, 1);
        }
        run("A year of all jobs", year, "year.pdf", 1, {});
        for (const char* file : {"lines.csv", "lines.xlsx"}) {
            run("A million skipped lines", "skipped --job=dirty", file, 1, {});
        }
    }

    void timeIdling() {
        for (const auto& [row, name] : {std::pair(0, "Overview"), std::pair(3, "Job screen")}) {
            desk_.clickCell("jobs", row);
            pause(std::chrono::seconds(2));
            constexpr std::chrono::seconds time{15};
            const std::clock_t before = std::clock();
            pause(time);
            report(concat("Idle on the ", name),
                   100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / time.count(), "% of a core",
                   0.5);
        }
    }

    Path root_;
    Driver desk_{false};
    bool metAll_ = true;
};

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const Path root = std::filesystem::absolute(toPath(arguments.value(2).toStdString()));
    try {
        if (arguments.value(1) == "make") {
            makeLargeWorkspace(root);
            return 0;
        }
        Bench bench(root);
        if (arguments.value(1) == "launch") {
            bench.launch();
            std::_Exit(0);
        }
        return bench.measure() ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
