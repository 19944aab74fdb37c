#include "tests/support/checks.h"
#include "tests/support/scratch.h"
#include "tests/support/troubled_disk.h"

#include <QProcess>

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

constexpr int diedOnPurpose = 77;

/// Forces the date. The change numbered `failAt` fails, and the process dies at the one numbered `dieAt`.
Run runInTrouble(const Path& root, int failAt, int dieAt) {
    const auto trouble = [=](int number) {
        if (number == dieAt) {
            std::_Exit(diedOnPurpose);
        }
        if (number == failAt) {
            throw Fault("The disk is full.");
        }
    };
    Workspace workspace(root, builtInCatalog(), {.disk = std::make_shared<TroubledDisk>(trouble)});
    return workspace.run(workspace.jobs().load("daily"), march15, {.force = true});
}

/// Three outputs, of which the first and last already exist, and a new input waiting.
void layRerun(const Scratch& scratch) {
    scratch.put("jobs/daily.toml",
                dailyJob + "[[step.write]]\ntype = 'csv'\npath = 'output/new.csv'\n"
                           "[[step.write]]\ntype = 'csv'\npath = 'output/amounts.csv'\nselect = ['amount']\n");
    scratch.put(dailyInput, "a,b,1\n");
    scratch.run();
    scratch.remove("output/new.csv");
    scratch.put(dailyInput, "a,b,2\n");
}

/// Returns whether the process got as far as the change numbered `dieAt`.
bool dieInAnotherProcess(const Scratch& scratch, int failAt, int dieAt) {
    return QProcess::execute(QCoreApplication::applicationFilePath(),
                             {"troubled", QString::fromStdString(toUtf8(scratch.root())), QString::number(failAt),
                              QString::number(dieAt)}) == diedOnPurpose;
}

constexpr int firstRename = 12;

std::string outputsOf(const Scratch& scratch) {
    return concat(scratch.list("output"), '|', scratch.read(dailyOutput), scratch.read("output/new.csv"),
                  scratch.read("output/amounts.csv"));
}

constexpr const char* allOld = "amounts.csv summary_20240315.txt|orders=1\ntotal=1\n(absent)amount\n1\n";
constexpr const char* allNew =
    "amounts.csv new.csv summary_20240315.txt|orders=1\ntotal=2\nid,customer,amount\na,b,2\namount\n2\n";

} // namespace

class PublishingTest : public QObject {
    Q_OBJECT

private slots:
    void anyFailedWriteLeavesTheEarlierOutputs() {
        for (int failAt = 0;; ++failAt) {
            const Scratch scratch;
            layRerun(scratch);
            const Run run = runInTrouble(scratch.root(), failAt, -1);
            if (run.status == RunStatus::Success) {
                COMPARE_TEXT(outputsOf(scratch), allNew);
                QVERIFY(failAt >= 15);
                return;
            }
            VERIFY_HOLDS(run.message, "The disk is full.");
            QCOMPARE(scratch.state(), DayState::Failed);
            COMPARE_TEXT(outputsOf(scratch), allOld);
            QCOMPARE(scratch.run().status, RunStatus::Success);
            COMPARE_TEXT(outputsOf(scratch), allNew);
        }
    }

    void deathAtAnyWriteLeavesAllOldOrAllNew_data() {
        QTest::addColumn<int>("failAt");
        QTest::newRow("in an untroubled run") << -1;
        QTest::newRow("while the last rename is being undone") << firstRename + 2;
    }
    void deathAtAnyWriteLeavesAllOldOrAllNew() {
        QFETCH(const int, failAt);
        std::string story;
        for (int dieAt = 0;; ++dieAt) {
            const Scratch scratch;
            layRerun(scratch);
            if (!dieInAnotherProcess(scratch, failAt, dieAt)) {
                break;
            }
            const DayState state = scratch.state();
            QCOMPARE(state, DayState::Interrupted);
            const std::string outputs = outputsOf(scratch);
            QVERIFY2(outputs == allOld || outputs == allNew, outputs.c_str());
            story += outputs == allOld ? 'o' : 'N';
            QCOMPARE(scratch.run().status, RunStatus::Success);
            COMPARE_TEXT(outputsOf(scratch), allNew);
        }
        // Once the intent is noted, recovery finishes the renames, unless the failure has been noted too.
        COMPARE_TEXT(story, failAt < 0 ? "ooooooooooooNNN" : "ooooooooooooNNNNNNoo");
    }

    void aDiskThatStaysBrokenLosesNeitherVersion() {
        for (int brokenFrom = firstRename; brokenFrom <= firstRename + 2; ++brokenFrom) {
            Scratch scratch;
            layRerun(scratch);
            scratch.environment.disk = std::make_shared<TroubledDisk>([brokenFrom](int number) {
                if (number >= brokenFrom) {
                    throw Fault("The disk is gone.");
                }
            });
            QCOMPARE(scratch.run({.force = true}).status, RunStatus::Failed);
            scratch.environment = {};
            QCOMPARE(scratch.state(), DayState::Failed);
            COMPARE_TEXT(outputsOf(scratch), brokenFrom == firstRename ? allOld : allNew);
        }
    }

    void recoveryWaitsForAFolderThatIsAway() {
        const Scratch scratch;
        layRerun(scratch);
        QVERIFY(dieInAnotherProcess(scratch, -1, firstRename + 1));
        std::filesystem::rename(scratch.root() / "output", scratch.root() / "away");
        QCOMPARE(scratch.state(), DayState::Interrupted);
        std::filesystem::rename(scratch.root() / "away", scratch.root() / "output");
        QCOMPARE(scratch.state(), DayState::Interrupted);
        COMPARE_TEXT(outputsOf(scratch), allNew);
    }

    void recoveryNeverReplacesANewerOutput() {
        const Scratch scratch;
        layRerun(scratch);
        QVERIFY(dieInAnotherProcess(scratch, -1, firstRename));
        scratch.put("input/orders_20240316.csv", "a,b,16\n");
        QCOMPARE(scratch.run({}, march16).status, RunStatus::Success);
        QCOMPARE(scratch.state(), DayState::Interrupted);
        COMPARE_TEXT(scratch.read("output/amounts.csv"), "amount\n16\n");
        COMPARE_TEXT(scratch.read(dailyOutput), "orders=1\ntotal=2\n");
    }

    void aRerunKeepsPermissionsAndLinks() {
#ifdef Q_OS_WIN
        QSKIP("Windows has neither in this form.");
#endif
        namespace fs = std::filesystem;
        const Scratch scratch;
        layRerun(scratch);
        const fs::perms ownerOnly = fs::perms::owner_read | fs::perms::owner_write;
        fs::permissions(scratch.root() / dailyOutput, ownerOnly);
        scratch.put("elsewhere/real.csv", "old");
        fs::create_symlink(scratch.root() / "elsewhere/real.csv", scratch.root() / "output/new.csv");
        scratch.run({.force = true});
        QVERIFY(fs::status(scratch.root() / dailyOutput).permissions() == ownerOnly);
        COMPARE_TEXT(scratch.read("elsewhere/real.csv"), "id,customer,amount\na,b,2\n");

        scratch.remove("output/new.csv");
        fs::create_symlink(scratch.root() / dailyInput, scratch.root() / "output/new.csv");
        VERIFY_HOLDS(scratch.run({.force = true}).message, "own input");
        COMPARE_TEXT(scratch.read(dailyInput), "a,b,2\n");
    }
};

int main(int argc, char* argv[]) try {
    const QCoreApplication application(argc, argv);
    if (const QStringList words = QCoreApplication::arguments(); words.value(1) == "troubled") {
        runInTrouble(toPath(words[2].toStdString()), words[3].toInt(), words[4].toInt());
        return 0;
    }
    PublishingTest test;
    return QTest::qExec(&test, argc, argv);
} catch (const std::exception& error) {
    qCritical() << error.what();
    return 1;
}

#include "publishing_test.moc"
