#include "engine/scheduler/status.h"
#include "tests/support/checks.h"
#include "tests/support/cli_process.h"
#include "tests/support/gate.h"

#include <csignal>
#include <list>

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

constexpr const char* onArrival = "schedule = { on_arrival = true, settle = '1ms' }\n";

class Serve : public CliProcess {
public:
    explicit Serve(const Scratch& scratch) : CliProcess(scratch, "serve") {}

    bool hasSaid(std::string_view words) {
        messages += readAllStandardError().toStdString();
        return messages.find(words) != std::string::npos;
    }
    bool isActive() { return hasSaid("The scheduler is running"); }
    int end() {
        terminate();
        return finish();
    }
};

std::string statusesOf(const Scratch& scratch) {
    std::vector<std::string_view> statuses;
    for (const Run& run : Workspace(scratch.root()).runs({})) {
        statuses.insert(statuses.begin(), nameOf(run.status));
    }
    return joined(statuses, " ");
}

void awaitStatuses(const Scratch& scratch, const std::string& wanted) {
    soon([&] { return statusesOf(scratch) == wanted; });
    QCOMPARE(statusesOf(scratch), wanted);
}

/// Has the gate's file arrive while `serve` is watching, which then holds that run in mid-file.
void arriveAtGate(const Scratch& scratch, const Gate& gate, std::optional<Serve>& serve) {
    std::filesystem::rename(scratch.root() / dailyInput, scratch.root() / "waiting");
    scratch.put("jobs/daily.toml", onArrival + scratch.read("jobs/daily.toml"));
    Serve& started = serve.emplace(scratch);
    QVERIFY(soon([&] { return started.isActive(); }));
    std::filesystem::rename(scratch.root() / "waiting", scratch.root() / dailyInput);
    QVERIFY(soon([&] { return gate.isReached(); }));
}

} // namespace

class ServeTest : public QObject {
    Q_OBJECT

private slots:
    static void aFileThatArrivesInTwoPartsIsLoadedOnceAndWhole() {
        const Scratch scratch;
        scratch.put("jobs/daily.toml", "schedule = { on_arrival = true, settle = '5s' }\n" + dailyJob);
        Serve serve(scratch);
        QVERIFY(soon([&] { return serve.isActive(); }));
        scratch.put(dailyInput, "o1,Kim,12000\no2,Lee,80");
        QVERIFY(soon([&] { return !Workspace(scratch.root()).schedule("daily").dueDates().empty(); }));
        Disk().open(scratch.root() / dailyInput, os::File::Mode::Append)->write("00\no3,Choi,30000\n");
        awaitStatuses(scratch, "SUCCESS");
        QCOMPARE(serve.end(), 0);
        COMPARE_TEXT(statusesOf(scratch), "SUCCESS");
        COMPARE_TEXT(scratch.read(dailyOutput), "orders=3\ntotal=50000\n");
    }

    static void aFileThatComesDuringAnEarlierStepIsWaitedFor() {
        const Scratch scratch;
        scratch.put("jobs/daily.toml", "schedule = { cron = '* * * * * *', settle = '2s' }\n[[step]]\nname = 'first'\n"
                                       "task = { type = 'wait_for_file', path = 'go' }\n" +
                                           dailyJob);
        Serve serve(scratch);
        awaitStatuses(scratch, "RUNNING");
        const std::string date = compactDate(Workspace(scratch.root()).runs({}).at(0).day.date);
        {
            const auto file =
                Disk().open(scratch.root() / concat("input/orders_", date, ".csv"), os::File::Mode::Create);
            file->write("a,b,1\n");
            scratch.put("go", "1");
            QVERIFY(soon([&] {
                const std::vector<StepRun> steps = Workspace(scratch.root()).runs({}).at(0).steps;
                return !steps.empty() && steps.front().status == StepStatus::Completed;
            }));
            QTest::qWait(300);
            file->write("a,b,2\n");
        }
        QVERIFY(soon([&] { return scratch.has(concat("output/summary_", date, ".txt")); }));
        COMPARE_TEXT(scratch.read(concat("output/summary_", date, ".txt")), "orders=2\ntotal=3\n");
        QCOMPARE(serve.end(), 0);
    }

    static void ofSeveralSchedulersOneIsActiveAndNoRunIsDoubled() {
        const Scratch scratch;
        scratch.put("jobs/tick.toml", "repeatable = true\nschedule = { cron = '* * * * * *' }\n"
                                      "[[step]]\nname = 's'\ntask = { type = 'log', message = 'x' }\n");
        std::list<Serve> all;
        for (int count = 0; count < 3; ++count) {
            all.emplace_back(scratch);
        }
        const auto runs = [&scratch] { return Workspace(scratch.root()).runs({}); };
        for (const int signal : {SIGKILL, SIGTERM, SIGINT}) {
            const size_t before = runs().size();
            QVERIFY(soon([&] { return runs().size() >= before + 2; }));
            QTRY_COMPARE(std::ranges::count_if(all, &Serve::isActive), 1);
            const auto active = std::ranges::find_if(all, &Serve::isActive);
            ::kill(static_cast<pid_t>(active->processId()), signal);
            QCOMPARE(active->finish(), signal == SIGKILL ? -1 : 0);
            all.erase(active);
        }
        QVERIFY(!SchedulerHost::activeIn({.root = scratch.root()}));
        std::set<std::chrono::sys_seconds> seconds;
        for (const Run& run : runs()) {
            QVERIFY(run.status != RunStatus::Success ||
                    seconds.insert(std::chrono::floor<std::chrono::seconds>(run.startedAt)).second);
        }
    }

    static void theNextSchedulerFinishesWhatTheLastWasDoing() {
        for (const int signal : {SIGKILL, SIGTERM}) {
            const Scratch scratch;
            Gate gate(scratch);
            std::optional<Serve> first;
            arriveAtGate(scratch, gate, first);
            Serve second(scratch);
            QVERIFY(soon([&] { return second.hasSaid("takes over"); }));
            Serve& ending = first ? *first : second;
            ::kill(static_cast<pid_t>(ending.processId()), signal);
            QVERIFY(soon([&] {
                return signal == SIGKILL ? ending.state() == QProcess::NotRunning : ending.hasSaid("is ending");
            }));
            gate.open();
            awaitStatuses(scratch, concat(signal == SIGKILL ? "INTERRUPTED" : "STOPPED", " COMPLETED_WITH_ERRORS"));
            COMPARE_TEXT(scratch.read(dailyOutput), Gate::summary);
            QCOMPARE(second.end(), 0);
        }
    }

    static void whatSomebodyHasStoppedStaysStopped() {
        const Scratch scratch;
        Gate gate(scratch);
        std::optional<Serve> serve;
        arriveAtGate(scratch, gate, serve);
        CliProcess stop(scratch, "stop --job=daily");
        QTRY_VERIFY(gate.stopWasRequested());
        gate.open();
        QCOMPARE(stop.finish(), 0);
        serve.reset();

        // Dates are taken oldest first, so the 15th has had its chance by the time the 16th is done.
        scratch.put("input/orders_20240316.csv", "a,b,1\n");
        Serve next(scratch);
        awaitStatuses(scratch, "STOPPED SUCCESS");
        QCOMPARE(next.end(), 0);
    }
};

QTEST_GUILESS_MAIN(ServeTest)
#include "serve_test.moc"
