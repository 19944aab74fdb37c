#include "engine/reports/unusual.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/scratch.h"

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

Run runOf(Date date, int64_t read, double seconds = 0.1) {
    return {.day = {.job = "daily", .date = date},
            .state = DayState::Done,
            .steps = {{.name = "load", .counts = {.read = read}, .duration = Seconds(seconds)}}};
}

/// Whether the last of these weeks is odd.
bool isOdd(std::initializer_list<int64_t> weeks) {
    std::vector<Run> runs;
    for (const int64_t read : weeks) {
        runs.push_back(runOf(march15 + std::chrono::weeks(runs.size()), read));
    }
    return !odditiesOf(runs.back(), runs).empty();
}

} // namespace

class UnusualTest : public QObject {
    Q_OBJECT

private slots:
    static void aDayIsJudgedByItsWeekdaysBefore() {
        QVERIFY(isOdd({1000, 1040, 500}));
        QVERIFY(isOdd({1000, 1040, 2050}));
        QVERIFY(isOdd({20, 20, 20, 10}));
        QVERIFY(isOdd({1000, 1040, 0}));
        QVERIFY(!isOdd({1000, 500}));
        QVERIFY(!isOdd({1000, 1040, 800}));
        QVERIFY(!isOdd({4, 4, 4, 2}));
        QVERIFY(!isOdd({300, 2000, 900, 1500, 500}));
        // One odd week neither makes the next odd, nor hides it.
        QVERIFY(!isOdd({1000, 1040, 500, 1010}));
        QVERIFY(isOdd({1000, 1040, 990, 500, 510}));
    }

    static void aLargeLaterStepHidesNothingAndTimeCountsInSeconds() {
        std::vector<Run> runs = {runOf(march15, 1000, 0.1), runOf(march15 + std::chrono::weeks(1), 1000, 0.1),
                                 runOf(march15 + std::chrono::weeks(2), 500, 1.5)};
        for (Run& run : runs) {
            run.steps.push_back({.name = "refresh", .counts = {.read = 1'000'000}});
        }
        QVERIFY(odditiesOf(runs.back(), runs) == std::vector<Oddity>({{.value = 500, .usual = 1000, .step = "load"}}));
        runs.back().steps.front().duration = Seconds(9);
        QVERIFY(odditiesOf(runs.back(), runs).back().measure == Oddity::Measure::Duration);
        runs.front().state = DayState::Failed;
        QVERIFY(odditiesOf(runs.back(), runs).empty());
    }

    static void inAYearOfQuietWeekendsAndNoiseJustTheHalvedDaysAreFound() {
        for (uint64_t seed = 0; seed < 20; ++seed) {
            Dice dice(seed);
            std::vector<Run> runs;
            for (int day = 0; day < 365; ++day) {
                const int64_t usual = (day % 7 < 2 ? 2000 : 10'000) * (90 + static_cast<int64_t>(dice.below(21))) / 100;
                const bool isHalved = day > 60 && day % 45 == 0;
                runs.push_back(runOf(march15 + std::chrono::days(day), isHalved ? usual / 2 : usual));
                QVERIFY2(odditiesOf(runs.back(), runs).empty() != isHalved,
                         concat("seed ", seed, ", day ", day).c_str());
            }
        }
    }
};

QTEST_GUILESS_MAIN(UnusualTest)
#include "unusual_test.moc"
