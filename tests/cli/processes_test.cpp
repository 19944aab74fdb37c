#include "tests/support/checks.h"
#include "tests/support/cli_process.h"
#include "tests/support/gate.h"

#include <csignal>
#include <list>

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

constexpr const char* runDaily = "--job=daily --date=20240315";

} // namespace

class ProcessesTest : public QObject {
    Q_OBJECT

private slots:
    void aSignalStopsTheRun() {
        for (const int signal : {SIGINT, SIGTERM}) {
            const Scratch scratch;
            Gate gate(scratch);
            CliProcess cli(scratch, "--job=daily --from=20240315 --to=20240316");
            QTRY_VERIFY(gate.isReached());
            ::kill(static_cast<pid_t>(cli.processId()), signal);
            gate.open();
            QCOMPARE(cli.finish(), 4);
            VERIFY_HOLDS(cli.output, "[daily-2024-03-15] STOPPED");
            COMPARE_TEXT(scratch.list("output"), "");
            QCOMPARE(scratch.state(), DayState::Stopped);
            QCOMPARE(scratch.state(march16), DayState::Pending);
        }
    }

    void anotherProcessSeesTheRunAndStopsIt() {
        const Scratch scratch;
        Gate gate(scratch);
        CliProcess cli(scratch, runDaily);
        QTRY_VERIFY(gate.isReached());
        QCOMPARE(scratch.state(), DayState::Running);
        QCOMPARE(CliProcess(scratch, runDaily).finish(), 3);

        CliProcess stop(scratch, "stop --job=daily");
        QTRY_VERIFY(gate.stopWasRequested());
        gate.open();
        QCOMPARE(cli.finish(), 4);
        QCOMPARE(stop.finish(), 0);
        VERIFY_HOLDS(stop.output, "STOPPED");
    }

    void aKilledRunIsFoundInterruptedAndRunsAgain() {
        const Scratch scratch;
        Gate gate(scratch);
        CliProcess cli(scratch, runDaily);
        QTRY_VERIFY(gate.isReached());
        cli.kill();
        QCOMPARE(cli.finish(), -1);
        gate.open();
        VERIFY_HOLDS(scratch.list("output"), ".tmp");

        QCOMPARE(scratch.state(), DayState::Interrupted);
        COMPARE_TEXT(scratch.list("output"), "");
        QCOMPARE(CliProcess(scratch, runDaily).finish(), 1);
        COMPARE_TEXT(scratch.read(dailyOutput), Gate::summary);
    }

    void manyProcessesInANewWorkspaceRunEachDateOnce() {
        const Scratch scratch;
        scratch.put("jobs/daily.toml", dailyJob);
        for (int day = 10; day < 20; ++day) {
            scratch.put(concat("input/orders_202403", day, ".csv"), "a,b,1\n");
        }
        std::list<CliProcess> processes;
        for (int i = 0; i < 8; ++i) {
            processes.emplace_back(scratch, "--job=daily --from=20240310 --to=20240319");
        }
        for (CliProcess& process : processes) {
            const int exitCode = process.finish();
            QVERIFY2(exitCode == 0 || exitCode == 3, process.messages.c_str());
        }
        const std::vector<Run> runs = Workspace(scratch.root()).runs({});
        QCOMPARE(runs.size(), 10U);
        QCOMPARE(std::ranges::count(runs, DayState::Done, &Run::state), 10);
    }
};

QTEST_GUILESS_MAIN(ProcessesTest)
#include "processes_test.moc"
