#include "tests/scheduler/office.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace batchdesk;
using namespace batchdesk::test;
using namespace std::chrono_literals;
using std::chrono::year;

namespace {

constexpr DateRange theYear{.first = year(2025) / 1 / 1, .last = year(2025) / 12 / 31};
const std::set<Date> holidays = {year(2025) / 1 / 1,  year(2025) / 3 / 10,  year(2025) / 4 / 18, year(2025) / 7 / 4,
                                 year(2025) / 11 / 3, year(2025) / 11 / 27, year(2025) / 11 / 28};

std::set<Date> businessDays() {
    std::set<Date> dates = theYear.dates();
    std::erase_if(dates,
                  [](Date date) { return std::chrono::weekday(date).iso_encoding() > 5 || holidays.contains(date); });
    return dates;
}

void layJobs(const Office& office) {
    std::string list;
    for (const Date date : holidays) {
        list += isoDate(date) + '\n';
    }
    office.scratch.put("holidays.txt", list);
    const std::string calendar =
        "calendar = { days = ['mon', 'tue', 'wed', 'thu', 'fri'], holidays = 'holidays.txt', since = 2025-01-01 }\n";
    const std::string task = "[[step]]\nname = 's'\ntask = { type = 'log', message = 'x' }\n";
    const auto schedule = [](const char* keys) {
        return concat("schedule = { timezone = 'America/New_York', ", keys, " }\n");
    };
    // They are repeatable, so that nothing but the scheduler keeps a date from running twice.
    office.scratch.put("jobs/gap.toml", "repeatable = true\n" + schedule("cron = '30 2 * * *'") + task);
    office.scratch.put("jobs/overlap.toml", "repeatable = true\n" + schedule("cron = '0 30 1 * * *'") + task);
    office.scratch.put("jobs/after.toml", "repeatable = true\nneeds = ['daily']\n" +
                                              schedule("cron = '0 6 * * *', date = 'previous_business_day'") +
                                              calendar + task);
    office.setJob(schedule("cron = '0 18 * * *', deadline = '19:00'") + calendar);
}

std::multiset<Date> doneDates(Workspace& workspace, const std::string& job) {
    std::multiset<Date> dates;
    for (const Run& run : workspace.runs({.job = job, .dates = theYear})) {
        if (run.state != DayState::Missing) {
            dates.insert(run.state == DayState::Done ? run.day.date : Date());
        }
    }
    return dates;
}

} // namespace

class YearTest : public QObject {
    Q_OBJECT

private slots:
    static void everyExpectedDateRunsExactlyOnce() {
        Dice dice(static_cast<uint64_t>(qEnvironmentVariableIntValue("BATCHDESK_SEED")));
        Office office("2025-01-01T00:00:00-05:00");
        layJobs(office);
        const Zone zone("America/New_York");
        // Most files come before they are due, and some hours or days late.
        std::multimap<Instant, Date> arrivals;
        for (const Date date : businessDays()) {
            arrivals.emplace(zone.instantOf({.date = date, .time = 17h}) +
                                 std::chrono::hours(dice.oneIn(8) ? dice.below(60) : 0),
                             date);
        }
        const Instant end = at("2026-01-12T00:00:00-05:00");
        for (office.look(); office.now() < end; office.pass(10s, 10s)) {
            const bool isDown = dice.oneIn(25);
            if (isDown && dice.oneIn(2)) {
                office.turnOff();
            }
            office.jumpTo(office.now() + std::chrono::minutes(dice.below(isDown ? 6 * 24 * 60 : 12 * 60)));
            for (; !arrivals.empty() && arrivals.begin()->first <= office.now(); arrivals.erase(arrivals.begin())) {
                office.deliver(arrivals.begin()->second);
            }
        }
        Workspace workspace = office.workspace();
        const auto once = [](const std::set<Date>& dates) { return std::multiset<Date>(dates.begin(), dates.end()); };
        QVERIFY(doneDates(workspace, "gap") == once(theYear.dates()));
        QVERIFY(doneDates(workspace, "overlap") == once(theYear.dates()));
        QVERIFY(doneDates(workspace, "daily") == once(businessDays()));
        QVERIFY(doneDates(workspace, "after") == once(businessDays()));
    }
};

QTEST_GUILESS_MAIN(YearTest)
#include "year_test.moc"
