// What Windows does differently. Started with a word such as "echo", the program is the child that a test needs.

#include "engine/system/child_process.h"
#include "engine/system/disk.h"
#include "engine/system/errors.h"
#include "tests/support/checks.h"
#include "tests/support/cli_process.h"

#include <iostream>
#include <thread>

using namespace batchdesk;
using namespace batchdesk::test;
using namespace std::chrono_literals;

namespace {

std::string self() {
    return QCoreApplication::applicationFilePath().toStdString();
}

/// Its lines, and then why it failed.
std::string outputOf(const Scratch& scratch, const std::vector<std::string>& words, Seconds timeout = 60s) {
    std::vector<std::string> lines;
    try {
        runChild({.words = words, .folder = scratch.root(), .timeout = timeout}, StopFlag(),
                 [&lines](const std::string& line) { lines.push_back(line); });
    } catch (const Fault& fault) {
        lines.emplace_back(fault.what());
    }
    return joined(lines, "|");
}

int actAsChild(const QStringList& words) {
    if (words.front() == "echo") {
        for (const QString& word : words.mid(1)) {
            std::cout << word.toUtf8().toPercentEncoding(" &|\"%\\").toStdString() << '\n';
        }
    } else if (words.front() == "parent") {
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), {"lock"});
        child.waitForReadyRead();
        std::cout << child.readAll().toStdString() << std::flush;
        std::_Exit(0);
    } else {
        const auto lock = os::FileLock::tryAcquire("held");
        std::cout << (lock ? "locked" : "refused") << std::endl;
        std::this_thread::sleep_for(lock ? 100s : 0s);
    }
    return 0;
}

} // namespace

class WindowsTest : public QObject {
    Q_OBJECT

private slots:
    void aLockExcludesOthersAndGoesWithItsProcess() {
        const Scratch scratch;
        const Path file = scratch.root() / "held";
        auto lock = os::FileLock::tryAcquire(file);
        QVERIFY(lock && !os::FileLock::tryAcquire(file));
        COMPARE_TEXT(outputOf(scratch, {self(), "lock"}), "refused");
        lock.reset();
        QVERIFY(!scratch.has("held"));

        QProcess holder;
        holder.setWorkingDirectory(QString::fromStdString(toUtf8(scratch.root())));
        holder.start(QCoreApplication::applicationFilePath(), {"lock"});
        QVERIFY(holder.waitForReadyRead() && !os::FileLock::tryAcquire(file));
        holder.kill();
        holder.waitForFinished();
        QTRY_VERIFY(os::FileLock::tryAcquire(file) != nullptr);
    }

    void aScannerThatHasTheLockFileOpenDoesNotHoldIt() {
        const Scratch scratch;
        scratch.put("held", "");
        const os::File scanner(scratch.root() / "held", os::File::Mode::Read);
        QVERIFY(os::FileLock::tryAcquire(scratch.root() / "held") != nullptr);
    }

    void anOutputThatIsOpenForAMomentIsReplaced() {
        const Scratch scratch;
        scratch.put("old", "old");
        scratch.put("new", "new");
        QFile scanner(scratch.root() / "old");
        QVERIFY(scanner.open(QFile::ReadOnly));
        const std::jthread later([&scanner] {
            std::this_thread::sleep_for(50ms);
            scanner.close();
        });
        os::replaceFile(scratch.root() / "new", scratch.root() / "old");
        COMPARE_TEXT(scratch.read("old"), "new");
    }

    void anOutputThatStaysOpenFailsTheRunAndIsKept() {
        const Scratch scratch;
        scratch.put("jobs/daily.toml", dailyJob);
        scratch.put(dailyInput, "o1,Kim,1\n");
        scratch.run();
        scratch.put(dailyInput, "o1,Kim,2\n");
        QFile spreadsheet(scratch.root() / dailyOutput);
        QVERIFY(spreadsheet.open(QFile::ReadWrite));
        const Run failed = scratch.run({.force = true});
        QCOMPARE(failed.status, RunStatus::Failed);
        VERIFY_HOLDS(failed.message, "summary_20240315.txt, as another program has it open");
        COMPARE_TEXT(scratch.read(dailyOutput), "orders=1\ntotal=1\n");
        spreadsheet.close();
        QCOMPARE(scratch.run({.force = true}).status, RunStatus::Success);
        COMPARE_TEXT(scratch.read(dailyOutput), "orders=1\ntotal=2\n");
        COMPARE_TEXT(scratch.list("output"), "summary_20240315.txt");
    }

    void aFileThatIsStillBeingWrittenShows() {
        const Scratch scratch;
        QFile sender(scratch.root() / "input/orders.csv");
        QVERIFY(sender.open(QFile::WriteOnly) && os::isOpenForWriting(scratch.root() / "input/orders.csv"));
        sender.close();
        QVERIFY(!os::isOpenForWriting(scratch.root() / "input/orders.csv"));
    }

    void aNetworkShareIsNotAFolderOfTheWorkspacesDrive() {
        COMPARE_TEXT(toUtf8(locate("C:/desk", "//server/share/in/a.csv")), "//server/share/in/a.csv");
        COMPARE_TEXT(toUtf8(normalised(toPath("\\\\server\\share\\in\\..\\a.csv"))), "//server/share/a.csv");
        COMPARE_TEXT(toUtf8(locate(absolutePath("//server/share/desk"), "in/a.csv").parent_path()),
                     "//server/share/desk/in");
        COMPARE_TEXT(toUtf8(locate("//server/share/desk", "D:/a.csv")), "D:/a.csv");
    }

    void aFileIsNotMovedOntoItselfUnderAnotherSpelling() {
        for (const char* to : {"Input/", "input/ORDERS_20240315.CSV", "input/orders_20240315.csv."}) {
            const Scratch scratch;
            scratch.put("jobs/daily.toml", concat(dailyJob, "[[step]]\nname = 'away'\ntask = { type = 'move', from = '",
                                                  dailyInput, "', to = '", to, "' }"));
            scratch.put(dailyInput, "o1,Kim,1\n");
            VERIFY_HOLDS(scratch.run().message, "`from` and `to` are both");
            QVERIFY(scratch.has(dailyInput));
        }
    }

    void anInputIsArchivedThoughReadOnlyButNotIntoItsOwnFolder() {
        for (const std::string folder : {"done", "INPUT"}) {
            const Scratch scratch;
            scratch.put(
                "jobs/daily.toml",
                QString::fromStdString(dailyJob)
                    .replace("header = false", QString::fromStdString("header = false\narchive = '" + folder + "'"))
                    .toStdString());
            scratch.put(dailyInput, "o1,Kim,1\n");
            QVERIFY(QFile(scratch.root() / dailyInput).setPermissions(QFile::ReadOwner));
            scratch.run();
            COMPARE_TEXT(scratch.read(folder + "/orders_20240315.csv"), "o1,Kim,1\n");
            QCOMPARE(scratch.has(dailyInput), folder == "INPUT");
        }
    }

    void aJobIsNotRunAgainUnderAnotherSpellingOfItsName() {
        const Scratch scratch;
        scratch.put("jobs/daily.toml", dailyJob);
        CliProcess cli(scratch, "--job DAILY --date 20240315");
        QCOMPARE(cli.finish(), 2);
    }

    void argumentsReachAProgramAsTheyAre() {
        const Scratch scratch;
        COMPARE_TEXT(outputOf(scratch, {self(), "echo", "a b", "x&y", "say \"hi\"", "%PATH%", "end\\", "똠"}),
                     "a b|x&y|say \"hi\"|%25PATH%25|end\\|%EB%98%A0");
    }

    void aBatchFileCarriesOutNoArgument() {
        const Scratch scratch;
        scratch.put("my tools/pass.cmd", concat("@\"", self(), "\" echo %*\r\n"));
        COMPARE_TEXT(outputOf(scratch, {"my tools/pass.cmd", "20240315", "a b", "x&mkdir made", "c d\\"}),
                     "20240315|a b|x&mkdir made|c d\\");
        for (const char* beyondQuoting : {"\"&mkdir made&\"", "%PATH%", "!PATH!", "a\nmkdir made"}) {
            VERIFY_HOLDS(outputOf(scratch, {"my tools/pass.cmd", "a", beyondQuoting}), "Item 3 of the command");
        }
        QVERIFY(!scratch.has("made"));
    }

    void whatAChildStartedEndsWithIt() {
        const Scratch scratch;
        COMPARE_TEXT(outputOf(scratch, {self(), "parent"}), "locked");
        QTRY_VERIFY(os::FileLock::tryAcquire(scratch.root() / "held") != nullptr);
    }

    void aChildThatTakesTooLongIsEnded() {
        const Scratch scratch;
        VERIFY_HOLDS(outputOf(scratch, {self(), "lock"}, 500ms), "longer than its `timeout`");
        QTRY_VERIFY(os::FileLock::tryAcquire(scratch.root() / "held") != nullptr);
    }

    void theCommandLineTakesAndGivesKoreanAsUtf8() {
        const Scratch scratch;
        scratch.put("jobs/일일 정산.toml", dailyJob);
        scratch.put(dailyInput, fiveOrders);
        CliProcess cli(scratch, "--job \"일일 정산\" --date 20240315");
        QCOMPARE(cli.finish(), 1);
        VERIFY_HOLDS(cli.output, "[일일 정산-2024-03-15] COMPLETED_WITH_ERRORS");
        QVERIFY(scratch.has("logs/일일 정산/errors_20240315.log"));
    }
};

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    if (const QStringList words = QCoreApplication::arguments().mid(1);
        QStringList{"echo", "parent", "lock"}.contains(words.value(0))) {
        return actAsChild(words);
    }
    WindowsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "windows_test.moc"
