#include "engine/calendar/holiday_file.h"
#include "engine/calendar/plain_cron.h"
#include "engine/job/job_file.h"
#include "engine/toml/document.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/packing.h"
#include "tests/support/scratch.h"
#include "tests/support/times.h"

using namespace batchdesk;
using namespace batchdesk::test;
using namespace std::chrono_literals;

namespace {

/// As "03-15 18:00", with the seconds and the offset only if they are asked for.
std::string firings(const std::string& text, const char* zoneName, const char* after, int count, size_t length = 11) {
    const Cron cron(text);
    const Zone zone(zoneName);
    std::vector<std::string> found;
    for (Instant time = at(after); count > 0; --count) {
        time = cron.nextAfter(time, zone).value_or(Cron::Firing{}).at;
        found.push_back(zone.iso(time).replace(10, 1, " ").substr(5, length));
    }
    return joined(found);
}

std::string complaintAbout(const std::function<void()>& work) {
    try {
        work();
    } catch (const UsageError& error) {
        return error.what();
    }
    return "(none)";
}

std::string runsOf(const Timetable& timetable, const char* after, size_t count) {
    std::vector<std::string> runs;
    for (const Slot& slot : timetable.comingRuns(at(after), count)) {
        runs.push_back(concat(timetable.zone().iso(slot.at).substr(8, 2), '>', isoDate(slot.date).substr(8)));
    }
    return joined(runs, " ");
}

/// Minute by minute, with nothing but the offset of the moment to go by.
std::vector<Instant> firingsByWatching(const std::set<int>& hours, int minute, const Zone& zone, Instant from,
                                       Instant to) {
    std::vector<Instant> found;
    const auto fires = [&](Instant shown) {
        const auto time =
            std::chrono::floor<std::chrono::minutes>(shown - std::chrono::floor<std::chrono::days>(shown)).count();
        return time % 60 == minute && hours.contains(static_cast<int>(time / 60));
    };
    Instant furthest = from + zone.offsetAt(from);
    for (Instant now = from + 1min; now <= to; now += 1min) {
        const Instant shown = now + zone.offsetAt(now);
        bool isDue = hours.size() == 24 && fires(shown);
        while (hours.size() < 24 && furthest < shown) {
            isDue |= fires(furthest += 1min);
        }
        if (isDue) {
            found.push_back(now);
        }
    }
    return found;
}

} // namespace

class CalendarTest : public QObject {
    Q_OBJECT

private slots:
    static void cronFiresOnTheDaysThatItNames_data() {
        QTest::addColumn<QString>("cron");
        QTest::addColumn<QString>("expected");
        for (const auto& [cron, expected] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"@daily", "05-31 00:00, 06-01 00:00, 06-02 00:00"},
                 {"@weekly", "06-02 00:00, 06-09 00:00, 06-16 00:00"},
                 {"  */20  9-10 * * fri ", "05-31 09:00, 05-31 09:20, 05-31 09:40"},
                 {"5/25 7 * * *", "05-31 07:05, 05-31 07:30, 05-31 07:55"},
                 {"0 23-1 * * *", "05-30 23:00, 05-31 00:00, 05-31 01:00"},
                 {"0 6 * * SAT-MON", "06-01 06:00, 06-02 06:00, 06-03 06:00"},
                 {"0 6 * * SUN-MON", "06-02 06:00, 06-03 06:00, 06-09 06:00"},
                 {"0 6 * * 7", "06-02 06:00, 06-09 06:00, 06-16 06:00"},
                 {"0 6 13 * FRI", "05-31 06:00, 06-07 06:00, 06-13 06:00"},
                 {"0 0 6 13 * FRI", "09-13 06:00, 12-13 06:00, 06-13 06:00"},
                 {"0 6 */2 * FRI", "05-31 06:00, 06-07 06:00, 06-21 06:00"},
                 {"0 6 * * */2", "06-01 06:00, 06-02 06:00, 06-04 06:00"},
                 {"0 0 6 * * */2", "05-31 06:00, 06-02 06:00, 06-03 06:00"},
                 {"0 6 L * ?", "05-31 06:00, 06-30 06:00, 07-31 06:00"},
                 {"0 0 6 L-2 * *", "06-28 06:00, 07-29 06:00, 08-29 06:00"},
                 {"0 0 6 LW * *", "05-31 06:00, 06-28 06:00, 07-31 06:00"},
                 {"0 0 6 1W * *", "06-03 06:00, 07-01 06:00, 08-01 06:00"},
                 {"0 0 6 15W,31W * *", "05-31 06:00, 06-14 06:00, 07-15 06:00"},
                 {"0 0 6 ? * 5L", "05-31 06:00, 06-28 06:00, 07-26 06:00"},
                 {"0 0 6 ? JUL,aug MON#1,WED#5", "07-01 06:00, 07-31 06:00, 08-05 06:00"},
                 {"0 6 29 2 *", "02-29 06:00, 02-29 06:00, 02-29 06:00"}}) {
            QTest::newRow(cron) << cron << expected;
        }
    }
    static void cronFiresOnTheDaysThatItNames() {
        QFETCH(const QString, cron);
        QFETCH(const QString, expected);
        COMPARE_TEXT(firings(cron.toStdString(), "UTC", "2024-05-30T12:00:00Z", 3), expected.toStdString());
    }

    static void aBadCronNamesItsField() {
        for (const auto& [cron, words] :
             std::initializer_list<std::pair<const char*, const char*>>{{"", "0 fields"},
                                                                        {"18:00", "1 field"},
                                                                        {"0 0 6 * * ? 2024", "7 fields"},
                                                                        {"@reboot", "@daily"},
                                                                        {"60 * * * *", "minute"},
                                                                        {"*/0 * * * *", "minute"},
                                                                        {"*/90 * * * *", "minute"},
                                                                        {"0, * * * *", "minute"},
                                                                        {"0 0 0 * *", "day of the month"},
                                                                        {"0 0 * 13 *", "month"},
                                                                        {"0 0 * * 8", "weekday"},
                                                                        {"0 0 * * MON#6", "weekday"},
                                                                        {"0 0 * * L", "weekday"},
                                                                        {"0 0 30 2 *", "never"},
                                                                        {"99999999999 * * * *", "minute"}}) {
            VERIFY_HOLDS(complaintAbout([text = cron] { std::ignore = Cron(text); }), words);
        }
    }

    static void theClockChanges() {
        const char* newYork = "America/New_York";
        COMPARE_TEXT(firings("15,45 2 * * *", newYork, "2025-03-09T00:00:00-05:00", 2), "03-09 03:00, 03-10 02:15");
        COMPARE_TEXT(firings("30 * * * *", newYork, "2025-11-02T01:00:00-04:00", 3, 20),
                     "11-02 01:30:00-04:00, 11-02 01:30:00-05:00, 11-02 02:30:00-05:00");
        COMPARE_TEXT(firings("30 1 * * *", newYork, "2025-11-02T01:10:00-05:00", 1), "11-03 01:30");
        COMPARE_TEXT(firings("30 2 * * *", newYork, "2050-03-13T00:00:00-05:00", 2), "03-13 03:00, 03-14 02:30");
    }

    static void aroundAnyChangeItAgreesWithSomebodyWhoWatchesTheClock() {
        Dice dice(8);
        for (int round = 0; round < 24; ++round) {
            const Zone zone(dice.oneOf(
                {"America/New_York", "Europe/Berlin", "Australia/Lord_Howe", "America/Santiago", "America/Havana"}));
            const Instant change = zone.nextChangeAfter(at("2023-01-01T00:00:00Z") + std::chrono::days(dice.below(600)))
                                       .value_or(Instant());
            const int minute = static_cast<int>(dice.below(4)) * 15;
            std::set<int> hours;
            std::vector<std::string> items;
            for (int hour = 0; hour < 24; ++hour) {
                if (round % 4 == 0 || hour == 12 || dice.oneIn(2)) {
                    hours.insert(hour);
                    items.push_back(concat(hour));
                }
            }
            const Cron cron(concat(minute, ' ', joined(items, ","), " * * *"));
            std::vector<Instant> found;
            for (auto next = cron.nextAfter(change - 5h, zone); next && next->at <= change + 5h;
                 next = cron.nextAfter(next->at, zone)) {
                found.push_back(next->at);
            }
            QVERIFY2(found == firingsByWatching(hours, minute, zone, change - 5h, change + 5h),
                     concat(zone.name(), ' ', round).c_str());
        }
    }

    static void eachBusinessDayIsRunOnceForThePreviousBusinessDay() {
        const auto timetable = [](const char* cron) {
            return timetableOf(parseToml(
                concat("schedule = { cron = '", cron, "', timezone = 'UTC', date = 'previous_business_day' }\n",
                       "calendar = { days = ['mon', 'tue', 'wed', 'thu', 'fri'], holidays = [2024-03-08] }")));
        };
        COMPARE_TEXT(runsOf(timetable("0 6 * * *"), "2024-03-07T00:00:00Z", 4), "07>06 11>07 12>11 13>12");
        // There is no run on Monday to leave Friday to.
        COMPARE_TEXT(runsOf(timetable("0 6 * * TUE-SAT"), "2024-03-15T00:00:00Z", 3), "15>14 16>15 19>18");
    }

    static void aDeadlineIsTheFirstSuchTimeAfterTheDateIsDue() {
        const auto deadline = [](const char* keys) {
            const Timetable timetable =
                timetableOf(parseToml(concat("schedule = { timezone = 'Asia/Seoul', ", keys, " }")));
            const std::optional<Instant> time = timetable.deadlineOf(march15);
            return time ? timetable.zone().iso(*time).substr(8, 8) : "none";
        };
        COMPARE_TEXT(deadline("cron = '0 18 * * *', deadline = '19:00'"), "15T19:00");
        COMPARE_TEXT(deadline("cron = '0 23 * * *', deadline = '2 am'"), "16T02:00");
        COMPARE_TEXT(deadline("cron = '0 6 * * *', date = 'yesterday', deadline = 08:30:00"), "16T08:30");
        COMPARE_TEXT(deadline("on_arrival = true, deadline = '9:00'"), "15T09:00");
        COMPARE_TEXT(deadline("cron = '0 6 * * MON', deadline = '9:00'"), "none");
    }

    static void aFileOfHolidaysIsReadAsPeopleKeepIt() {
        const Scratch scratch;
        const auto read = [&scratch](const std::string& text) {
            scratch.put("off.txt", text);
            std::vector<std::string> dates;
            const std::string complaint = complaintAbout([&] {
                std::ranges::transform(readHolidayFile(scratch.root(), "off.txt"), std::back_inserter(dates), isoDate);
            });
            return complaint == "(none)" ? joined(dates, " ") : complaint;
        };
        for (const std::string& text : std::initializer_list<std::string>{
                 "2024-03-01\n2024-12-25", "Holidays 2024\r\n\r\n2024-03-01 # 3.1\r\n 20241225 Christmas\r\n",
                 "Name;Date\rSamiljeol;01.03.2024\rChristmas;25.12.2024\r", "\"March 1, 2024\",a\n\"Dec 25, 2024\",b\n",
                 "3/1/2024\n12/25/2024\n", "2024년 3월 1일 (금) 삼일절\n2024. 12. 25.\n",
                 encodedIn("utf-16", "\xEF\xBB\xBF"
                                     "2024-03-01\t삼일절\n2024-12-25\n")}) {
            COMPARE_TEXT(read(text), "2024-03-01 2024-12-25");
        }
        VERIFY_HOLDS(read("2024-03-01\n2024-02-30\n"), "line 2");
        VERIFY_HOLDS(read("2024-3-001\n"), "line 1");
        VERIFY_HOLDS(read("Jan 5\n"), "line 1");
        VERIFY_HOLDS(read("1/3/2024\n"), "several days");
        VERIFY_HOLDS(read("2024-09-16 - 2024-09-18\n"), "several dates");
        VERIFY_HOLDS(read("2024-03-01\n25 December\n"), "has no date");
        VERIFY_HOLDS(read("BEGIN:VCALENDAR\n"), "not a list of dates");
    }

    static void plainCronsComeBackTheSame() {
        for (const char* text :
             {"0 18 * * *", "30 6 * * MON-FRI", "5 0 * * SUN", "0 9 L * *", "0 9 15 * *", "45 * * * *"}) {
            COMPARE_TEXT(PlainCron::of(text).value_or(PlainCron{}).text(), text);
        }
        COMPARE_TEXT(PlainCron::of("0 30 6 ? * 1-5").value_or(PlainCron{}).text(), "30 6 * * MON-FRI");
        for (const char* text :
             {"", "*/5 * * * *", "30 0 18 * * *", "0 9 1 * MON", "0 9 * * MON,TUE", "0 * * * MON", "0 9 * 1 *"}) {
            QVERIFY2(!PlainCron::of(text), text);
        }
    }
};

QTEST_GUILESS_MAIN(CalendarTest)
#include "calendar_test.moc"
