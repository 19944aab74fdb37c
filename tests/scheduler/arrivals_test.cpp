#include "tests/scheduler/office.h"
#include "tests/support/checks.h"

using namespace batchdesk;
using namespace batchdesk::test;
using namespace std::chrono_literals;

namespace {

constexpr const char* onArrival = "schedule = { on_arrival = true, timezone = 'UTC' }";

std::string loadInto(const char* mode) {
    return concat(onArrival, "\n[[step]]\nname = 's'\nread = { type = 'csv', path = 'input/orders_{date}.csv' }\n",
                  "write = [{ type = 'database', database = 'shop.db', table = 't', mode = '", mode, "' }]\n");
}

} // namespace

class ArrivalsTest : public QObject {
    Q_OBJECT

private slots:
    static void aFileIsTakenOnlyOnceItHasStoppedChanging() {
        Office office(beforeSix);
        office.setJob(onArrival);
        office.look();
        std::string text;
        for (int part = 0; part < 20; ++part) {
            office.deliver(march(1), text);
            office.pass(9s, 1s);
            text += "a,b,1\n";
        }
        // Nor does a sleep count, as the copy sleeps too.
        office.jumpTo(office.now() + 1h);
        office.pass(9s, 1s);
        COMPARE_TEXT(office.takeRuns(), "");
        office.pass(1s);
        COMPARE_TEXT(office.takeRuns(), "03-01 done");
        COMPARE_TEXT(office.scratch.read("output/summary_20240301.txt"), "orders=19\ntotal=19\n");
    }

    static void aFileThatIsStillOpenIsNotTaken() {
        Office office(beforeSix);
        office.setJob(onArrival);
        office.look();
        const Path path = office.scratch.root() / dailyInput;
        auto file = Disk().open(path, os::File::Mode::Create);
        if (!os::isOpenForWriting(path)) {
            QSKIP("This file system cannot tell.");
        }
        file->write("a,b,1\n");
        office.pass(5min);
        COMPARE_TEXT(office.takeRuns(), "");
        file.reset();
        office.pass(5s);
        COMPARE_TEXT(office.takeRuns(), "03-15 done");
    }

    static void aFileIsFoundWhereAFolderKeepsItsTime() {
#ifdef __MINGW32__
        QSKIP("This library cannot set the time of a folder.");
#endif
        Office office(beforeSix);
        office.setJob(onArrival);
        const Path folder = office.scratch.root() / "input";
        const auto time = std::filesystem::last_write_time(folder);
        office.pass(1min);
        office.deliver(march15);
        std::filesystem::last_write_time(folder, time);
        office.pass(3min);
        COMPARE_TEXT(office.takeRuns(), "03-15 done");
    }

    static void aLateFileDoesNotGoOverNewerRows() {
        for (const char* mode : {"replace_all", "replace_date"}) {
            Office office(beforeSix);
            office.scratch.put("jobs/daily.toml", loadInto(mode));
            office.look();
            for (const unsigned day : {15U, 14U}) {
                office.deliver(march(day), concat("a\n", day, '\n'));
                office.pass(1min);
            }
            COMPARE_TEXT(office.takeRuns() + office.post.takeSubjects(), mode == std::string("replace_all")
                                                                             ? "03-15 donedaily 2024-03-14: failed"
                                                                             : "03-15 done, 03-14 done");
        }
    }

    static void aShareThatComesBackBringsNoNews() {
        Office office(beforeSix);
        office.setJob(onArrival);
        office.deliver(march(1));
        office.deliver(march(2));
        office.pass(1min);
        std::filesystem::rename(office.scratch.root() / "input", office.scratch.root() / "away");
        office.pass(1min);
        std::filesystem::rename(office.scratch.root() / "away", office.scratch.root() / "input");
        office.deliver(march(3));
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns(), "03-03 done");

        // One that is sent again is news.
        office.scratch.remove("input/orders_20240301.csv");
        office.pass(1min);
        office.deliver(march(1), "a,b,12\n");
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns(), "03-01 done");
    }

    static void norDoesOneOfItsFolders() {
        Office office(beforeSix);
        office.scratch.put(
            "jobs/daily.toml",
            concat(onArrival,
                   "\n[[step]]\nname = 's'\nread = { type = 'csv', path = 'input/{date:yyyy}/{date}.csv' }"));
        office.scratch.put("input/2023/20230105.csv", "a\n1\n");
        office.scratch.put("input/2024/20240105.csv", "a\n1\n");
        office.pass(1min);
        std::filesystem::rename(office.scratch.root() / "input/2023", office.scratch.root() / "away");
        office.pass(1min);
        std::filesystem::rename(office.scratch.root() / "away", office.scratch.root() / "input/2023");
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns(), "");
    }

    static void aDatesLookupIsWaitedForToo() {
        Office office(beforeSix);
        office.scratch.put("jobs/daily.toml",
                           concat(onArrival,
                                  "\n[[step]]\nname = 's'\nread = { type = 'csv', path = 'input/orders_{date}.csv' }\n",
                                  "process = [{ type = 'lookup', key = ['k'], read = { type = 'csv', path = "
                                  "'input/rates_{date}.csv' } }]"));
        office.look();
        office.deliver(march15, "k\na\nb\n");
        office.pass(1min);
        office.scratch.put("input/rates_20240315.csv", "k,rate\na,1\n");
        office.pass(5s);
        office.scratch.put("input/rates_20240315.csv", "k,rate\na,1\nb,2\n");
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns(), "03-15 done");
    }

    static void yesterdaysLateFileIsNotTakenForTodays() {
        Office office(beforeSix);
        office.scratch.put("jobs/daily.toml", "schedule = { cron = '0 18 * * *', timezone = 'UTC' }\n"
                                              "[[step]]\nname = 's'\nread = { type = 'csv', path = 'input/a.csv' }");
        office.passUntil("2024-03-15T19:30:00Z");
        office.scratch.put("input/a.csv", "a\n15\n");
        office.passUntil("2024-03-16T18:10:00Z");
        COMPARE_TEXT(office.takeRuns(), "03-15 missing");
        COMPARE_TEXT(office.post.takeSubjects(), "daily 2024-03-15: file missing | daily 2024-03-16: failed");
        office.scratch.put("input/a.csv", "a\n16\n");
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns(), "03-16 done");
    }

    static void anUploadRunsOnceItHasItsName() {
        Office office(beforeSix);
        office.scratch.put(
            "jobs/daily.toml",
            concat(onArrival, "\n[[step]]\nname = 's'\nread = { type = 'csv', path = 'input/x_{date}*' }"));
        office.look();
        office.scratch.put("input/x_20240315.csv.part", "a\n1\n");
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns(), "");
        std::filesystem::rename(office.scratch.root() / "input/x_20240315.csv.part",
                                office.scratch.root() / "input/x_20240315.csv");
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns(), "03-15 done");
    }

    static void aSecondFileWithNoDateIsHeardOf() {
        for (const char* keys :
             {"path = 'input/a.csv'", "path = 'input/a.csv', archive = 'old/{date}'", "path = 'input/*.csv'"}) {
            Office office(beforeSix);
            office.scratch.put("jobs/daily.toml",
                               concat(onArrival, "\n[[step]]\nname = 's'\nread = { type = 'csv', ", keys, " }"));
            office.look();
            office.scratch.put("input/a.csv", "a\n1\n");
            office.pass(1min);
            COMPARE_TEXT(office.takeRuns() + office.post.takeSubjects(), "03-15 done");
            office.scratch.put(std::string_view(keys).ends_with("*.csv'") ? "input/b.csv" : "input/a.csv", "a\n22\n");
            office.pass(1min);
            COMPARE_TEXT(office.takeRuns() + office.post.takeSubjects(), "daily 2024-03-15: changed");
        }
    }

    static void aFileThatTheJobHasMovedIsNoSecondOne() {
        Office office(beforeSix);
        office.scratch.put(
            "jobs/daily.toml",
            concat(onArrival, "\n[[step]]\nname = 'take'\ntask = { type = 'move', from = 'input/a.csv', to = 'work/' }",
                   "\n[[step]]\nname = 's'\nread = { type = 'csv', path = 'work/a.csv' }"));
        office.look();
        office.scratch.put("input/a.csv", "a\n1\n");
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns() + office.post.takeSubjects(), "03-15 done");
    }

    static void aDateFarAheadIsNotStartedAndSaysWhy() {
        Office office(beforeSix);
        office.setJob(onArrival);
        office.look();
        const Date slip = std::chrono::year(2042) / 3 / 15;
        office.deliver(slip);
        office.deliver(march(18));
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns(), "03-18 done");
        COMPARE_TEXT(office.post.takeSubjects(), "daily 2042-03-15: failed");
        Workspace workspace = office.workspace();
        VERIFY_HOLDS(workspace.days(workspace.jobs().load("daily"), {slip}).front().whyNotStarted, "a week ahead");
    }

    static void filesComeIntoDatedFolders() {
        Office office(beforeSix);
        office.scratch.put(
            "jobs/daily.toml",
            concat(onArrival, "\n[[step]]\nname = 's'\nread = { type = 'csv', path = 'input/{date}/a.csv' }"));
        office.look();
        createFolders(office.scratch.root() / "input/20230105");
        office.pass(20s);
        office.scratch.put("input/20230105/a.csv", "a\n1\n");
        office.pass(1min);
        COMPARE_TEXT(office.takeRuns(), "01-05 done");
    }

    static void aFailedDateRunsAgainOnlyForANewFileAndAResendIsOnlyTold() {
        Office office(beforeSix);
        office.setJob(onArrival);
        office.look();
        office.deliver(march15, "bad\nworse\n");
        office.pass(10min);
        COMPARE_TEXT(office.takeRuns(), "03-15 failed");
        office.deliver(march15, "a,b,1\n");
        office.pass(1min);
        office.deliver(march15, "a,b,1\n");
        office.pass(1min);
        office.deliver(march15, "a,b,2\n");
        office.pass(5min);
        COMPARE_TEXT(office.takeRuns(), "03-15 done");
        COMPARE_TEXT(office.post.takeSubjects(), "daily 2024-03-15: failed | daily 2024-03-15: changed");
        COMPARE_TEXT(office.scratch.read(dailyOutput), "orders=1\ntotal=1\n");
    }

    static void aFileWithNoDateInItsNameIsNeverLoadedForAnEarlierDate() {
        Office office(beforeSix);
        office.scratch.put("jobs/daily.toml", "schedule = { cron = '0 18 * * *', timezone = 'UTC' }\n"
                                              "[[step]]\nname = 's'\nread = { type = 'csv', path = 'input/a.csv' }");
        office.passUntil("2024-03-15T18:01:00Z");
        office.jumpTo(at("2024-03-17T17:00:00Z"));
        office.scratch.put("input/a.csv", "a\n17\n");
        office.passUntil("2024-03-17T18:01:00Z");
        COMPARE_TEXT(office.takeRuns(), "03-15 missing, 03-17 done");
        COMPARE_TEXT(office.post.takeSubjects(), "daily 2024-03-15: file missing | daily 2024-03-16: failed");

        office.jumpTo(at("2024-03-18T17:00:00Z"));
        office.scratch.put("input/a.csv", "a\n18\n");
        office.passUntil("2024-03-18T18:01:00Z");
        COMPARE_TEXT(office.takeRuns() + office.post.takeSubjects(), "03-18 done");
    }
};

QTEST_GUILESS_MAIN(ArrivalsTest)
#include "arrivals_test.moc"
