// Which files belong to a date: several by `*`, the last of them, and those in an archive.

#include "tests/support/checks.h"
#include "tests/support/packing.h"
#include "tests/support/reading.h"
#include "tests/support/troubled_disk.h"

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

constexpr std::string_view numbers = "header = false\ncolumns = [{ name = 'n', type = 'integer' }]\n";

struct Files : Reading {
    explicit Files(std::string_view path, std::string_view keys = "")
        : Reading("csv", concat(numbers, keys), concat("input/", path)) {}

    void arrive(std::string_view name, std::string_view content) const { put(concat("input/", name), content); }
    [[nodiscard]] std::string result(Date date = march15) const { return outcome(run({}, date)); }
    [[nodiscard]] std::string forced(Date date = march15) const { return outcome(run({.force = true}, date)); }
};

} // namespace

class InputFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aNameIsFoundInAnyLetterCase() {
        const Files files("in_{date}.csv");
        files.arrive("IN_20240315.CSV", "1\n");
        COMPARE_TEXT(files.result(), "1\n");
        files.arrive("In_20240315.csv", "2\n");
        if (files.list("input") != "IN_20240315.CSV") {
            VERIFY_HOLDS(files.forced(), "Take one of them away");
            files.arrive("in_20240315.csv", "3\n");
            COMPARE_TEXT(files.forced(), "3\n");
        }
    }

    void allMatchesAreReadInNameOrder() {
        const Files files("*{date}*.csv");
        VERIFY_HOLDS(files.result(), "No file matches");
        for (const auto& [name, content] : {std::pair("a20240315_10.csv", "3\n"),
                                            {"A20240315_9.CSV", "2\n"},
                                            {"a20240315.csv", "1\n"},
                                            {"a20240315_5.csv", ""},
                                            {"~$a20240315.csv", "x"},
                                            {".a20240315.csv", "x"},
                                            {"a20240315.csv.part", "x"}}) {
            files.arrive(name, content);
        }
        COMPARE_TEXT(files.result(), "1\n2\n3\n");
        QCOMPARE(files.state(), DayState::Done);
        files.arrive("a20240315 (1).csv", "1\n");
        VERIFY_HOLDS(files.forced(), "a copy of");
    }

    void aLatePartChangesTheDayAndAMissingOneStopsForce() {
        const Files files("in_{date}_*");
        files.arrive("in_20240315_1", "1\n");
        files.run();
        files.arrive("in_20240315_2", "2\n");
        VERIFY_HOLDS(files.result(), "in_20240315_2 has arrived");
        COMPARE_TEXT(files.forced(), "1\n2\n");
        files.remove("input/in_20240315_1");
        QCOMPARE(files.state(), DayState::Done);
        VERIFY_HOLDS(files.forced(), "in_20240315_1 is gone");
        files.arrive("in_20240315_3", "1\n");
        COMPARE_TEXT(files.forced(), "2\n1\n");
    }

    void fixesLapseOnlyWithTheirOwnFile() {
        const Files files("in_{date}_*");
        files.arrive("in_20240315_1", "x\n");
        files.arrive("in_20240315_2", "y\n");
        const RunId run = files.run().id.value_or(0);
        Workspace workspace(files.root());
        for (const SkipId id : workspace.skipsOf(run).find({})) {
            workspace.fixerOf(run).replace(id, "7", "");
        }
        files.arrive("in_20240315_2", "z\n");
        const Run rerun = files.run({.force = true});
        COMPARE_TEXT(files.outcome(rerun), "7\n1:bad_value ");
        VERIFY_HOLDS(rerun.message, "in_20240315_2");
    }

    void aResendTakesThePlaceOfTheFileBeforeIt() {
        const Files files("in_{date}*.csv", "pick = 'last'");
        files.arrive("in_20240315.csv", "1\n");
        files.run();
        files.arrive("in_20240315-2.csv", "2\n");
        QCOMPARE(files.state(), DayState::Changed);
        COMPARE_TEXT(files.forced(), "2\n");
        files.remove("input/in_20240315-2.csv");
        QCOMPARE(files.state(), DayState::Done);
        QCOMPARE(files.run({.force = true}).status, RunStatus::NotRun);
    }

    void filesWithNoDateInTheirNamesAreEachLoadedOnce() {
        for (const char* keys : {"", "archive = 'done'", "pick = 'last'", "pick = 'last'\narchive = 'done'"}) {
            const Files files("part*", keys);
            const bool readsAll = !std::string_view(keys).starts_with("pick");
            files.arrive("part1", "1\n");
            files.arrive("part2", "2\n");
            files.run();
            QCOMPARE(files.run({}, march16).state, DayState::Missing);
            files.arrive("part3", "3\n");
            QCOMPARE(files.state(), DayState::Done);
            COMPARE_TEXT(files.result(march16), "3\n");
            COMPARE_TEXT(files.forced(), readsAll ? "1\n2\n" : "2\n");
            COMPARE_TEXT(files.forced(march16), "3\n");
        }
    }

    void anArchivedFileIsFixedRerunAndNeverOverwritten() {
        const Files files("in_{date}.csv", "archive = 'done/{date:yyyy}/'");
        files.arrive("in_20240315.csv", "1\nx\n");
        files.run({.dryRun = true});
        COMPARE_TEXT(files.list("done"), "");
        const RunId run = files.run().id.value_or(0);
        COMPARE_TEXT(files.list("input") + files.list("done/2024"), "in_20240315.csv");
        Workspace workspace(files.root());
        workspace.fixerOf(run).replace(workspace.skipsOf(run).find({}).at(0), "2", "");
        COMPARE_TEXT(files.result(), "1\n2\n");

        files.arrive("in_20240315.csv", "3\n");
        QCOMPARE(files.run().state, DayState::Changed);
        QVERIFY(files.has("input/in_20240315.csv"));
        COMPARE_TEXT(files.forced(), "3\n");
        COMPARE_TEXT(files.list("input") + files.read("done/2024/in_20240315.csv") +
                         files.read("done/2024/in_20240315 (2).csv"),
                     "1\nx\n3\n");
        COMPARE_TEXT(files.forced(), "3\n");
    }

    void eachDateFindsItsOwnFileOfOneName() {
        const Files files("in.csv", "archive = 'done'");
        files.arrive("in.csv", "1\n");
        files.run();
        files.arrive("in.csv", "2\n");
        VERIFY_HOLDS(files.result(), "Already processed");
        VERIFY_HOLDS(files.run({.force = true}).message, "input/in.csv was not read");
        COMPARE_TEXT(files.result(march16), "2\n");
        COMPARE_TEXT(files.list("done"), "in.csv in_20240316.csv");
        COMPARE_TEXT(files.forced() + files.forced(march16), "1\n2\n");
    }

    void aLatePartJoinsThoseInTheArchive() {
        for (const char* job : {"", "repeatable = true\n"}) {
            const Files files("in_{date}_*", "archive = 'done'");
            files.put("jobs/daily.toml", job + files.read("jobs/daily.toml"));
            files.arrive("in_20240315_2", "2\n");
            files.run();
            files.arrive("in_20240315_1", "1\n");
            COMPARE_TEXT(*job == 0 ? files.forced() : files.result(), "1\n2\n");
            COMPARE_TEXT(files.list("input") + files.list("done"), "in_20240315_1 in_20240315_2");
        }
    }

    void aFileStaysWhileAnotherJobHasNotReadIt() {
        const Files files("in_{date}.csv", "archive = 'done'");
        files.put("jobs/other.toml", "[[step]]\nname = 's'\nread = { type = 'csv', path = 'input/in_*.csv' }");
        files.arrive("in_20240315.csv", "1\n");
        VERIFY_HOLDS(files.run().message, "another job");
        Workspace workspace(files.root());
        workspace.run(workspace.jobs().load("other"), march15, {});
        VERIFY_HOLDS(files.run().message, "Moved input/in_20240315.csv");
    }

    void anArchiveThatIsTheInputFolderLosesNothing() {
        const Files files("in_{date}.csv", "archive = './input'");
        files.arrive("in_20240315.csv", "1\n");
        VERIFY_HOLDS(files.run().message, "was not archived");
        COMPARE_TEXT(files.read("input/in_20240315.csv"), "1\n");
    }

    void whatCouldNotBeArchivedIsNeverLoadedAgain() {
        for (const char* path : {"in_{date}", "in_*"}) {
            const Files files(path,
                              "archive = 'done'\n[[step]]\nname = 'after'\ntask = { type = 'log', message = 'm' }");
            files.put("jobs/daily.toml", "repeatable = true\n" + files.read("jobs/daily.toml"));
            files.put("done", "a file in the folder's way");
            files.arrive("in_20240315", "1\n");
            VERIFY_HOLDS(files.run().message, "was not archived");
            files.remove("done");
            QCOMPARE(files.run().status, RunStatus::NotRun);
            COMPARE_TEXT(files.list("input") + files.list("done"), "in_20240315");
            files.arrive("in_20240315", "2\n");
            COMPARE_TEXT(files.result(), "2\n");
        }
    }

    void aSupersededFileIsNeverLeftForTheNextDate() {
        const Files files("p*", "pick = 'last'\narchive = 'done'");
        files.put("done", "a file in the folder's way");
        files.arrive("p1", "1\n");
        files.arrive("p2", "2\n");
        files.run();
        files.remove("done");
        files.run();
        QCOMPARE(files.run({}, march16).state, DayState::Missing);
    }

    void aNameInTheArchiveIsNotGivenOutTwice() {
        const Files files("in.csv", "archive = 'done'");
        files.arrive("in.csv", "1\n");
        files.run();
        files.remove("done/in.csv");
        files.arrive("in.csv", "2\n");
        files.run({}, march16);
        QCOMPARE(files.state(), DayState::Done);
        QCOMPARE(files.run({.force = true}).status, RunStatus::NotRun);
    }

    void aFileThatIsRenamedIsStillItsDates() {
        const Files files("a*");
        files.arrive("a", "1\n");
        files.run();
        files.remove("input/a");
        files.arrive("a_done", "1\n");
        QCOMPARE(files.run({}, march16).state, DayState::Missing);
        COMPARE_TEXT(files.forced(), "1\n");
    }

    void aDateThatIsPartlyArchivedCanBeForced() {
        const Files files("p*", "archive = 'done'");
        files.put("jobs/other.toml", "[[step]]\nname = 's'\nread = { type = 'csv', path = 'input/p2' }");
        files.arrive("p1", "1\n");
        files.arrive("p2", "2\n");
        files.run();
        COMPARE_TEXT(files.list("input") + files.forced(), "p21\n2\n");
    }

    void aCopyFailsTheStepHoweverItIsNamed() {
        for (const auto& [first, second] : {std::pair("o (1).csv", "o (2).csv"),
                                            {"o.1.csv", "Copy of O.1.csv"},
                                            {"o.csv", "o_resend.txt"},
                                            {"o1.csv", "o10.csv"}}) {
            const Files files("*");
            files.arrive(first, "1\n");
            files.arrive(second, "1\n");
            VERIFY_HOLDS(files.result(), std::string_view(second) == "o10.csv" ? "1\n1\n" : "a copy of");
        }
    }

    void aFileThatIsNamedAsAnotherFailsTheStepWhateverItHolds() {
        for (const auto& [name, content] :
             {std::pair("o - Copy.csv", std::string("1\n2\n")), {"o.csv.gz", packed("gz", {{"o", "1\n"}})}}) {
            const Files files("*");
            files.arrive("o.csv", "1\n");
            files.arrive("p.csv.part", "3\n");
            COMPARE_TEXT(files.result(), "1\n");
            files.arrive(name, content);
            files.remove(".batchdesk");
            VERIFY_HOLDS(files.result(), "a copy of");
        }
    }

    void aResendIsKnownAfterTheOthersHaveBeenArchived() {
        const Files all("in_{date}_*", "archive = 'done'");
        all.arrive("in_20240315_a", "1\n");
        all.run();
        all.arrive("IN_20240315_A", "2\n");
        COMPARE_TEXT(all.forced() + all.forced(), "2\n2\n");

        const Files last("in_{date}*", "pick = 'last'\narchive = 'done'");
        last.arrive("in_20240315_v2", "2\n");
        last.run();
        last.arrive("in_20240315", "3\n");
        QCOMPARE(last.state(), DayState::Changed);
        COMPARE_TEXT(last.forced(), "3\n");
        COMPARE_TEXT(last.forced(), "3\n");
    }

    void aJobFindsItsFileWhereAnotherHasArchivedIt() {
        const Files files("in_{date}.csv");
        files.put("jobs/other.toml",
                  "[[step]]\nname = 's'\nread = { type = 'csv', path = 'input/in_{date}.csv', archive = 'done' }");
        files.arrive("in_20240315.csv", "1\n");
        files.run();
        Workspace workspace(files.root());
        workspace.run(workspace.jobs().load("other"), march15, {});
        COMPARE_TEXT(files.list("input") + files.forced(), "1\n");
    }

    void aLaterFileMayNotHaveAColumnThatWouldBeLost() {
        const Reading reading("csv", "", "in_{date}_*");
        reading.put("in_20240315_1", "a,b\n1,2\n");
        reading.put("in_20240315_2", "b,c,a\n1,2,3\n");
        VERIFY_HOLDS(reading.outcome(reading.run()), "`c`, which the first file has not");
    }

    void aFailureAtAnyPointOfArchivingIsMadeGood() {
        for (int failAt = 0; failAt < 8; ++failAt) {
            Files files("part*", "archive = 'done'");
            files.arrive("part1", "1\n");
            files.arrive("part2", "2\n");
            files.environment.disk = std::make_shared<TroubledDisk>([failAt](int number) {
                if (number == failAt) {
                    throw Fault("The disk is full.");
                }
            });
            files.run();
            files.environment = {};
            files.run();
            COMPARE_TEXT(files.list("input") + files.list("done"), "part1 part2");
            COMPARE_TEXT(files.forced(), "1\n2\n");
        }
    }
};

QTEST_GUILESS_MAIN(InputFilesTest)
#include "input_files_test.moc"
