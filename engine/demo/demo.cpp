#include "engine/demo/demo.h"

#include "engine/demo/sample_files.h"
#include "engine/workspace/workspace.h"

#include <QDir>
#include <QFile>

namespace batchdesk {
namespace {

constexpr int demoDays = 21;

void refuseUsedFolder(const Path& root) {
    for (const char* name : {"jobs", "input", "output", "archive"}) {
        if (pathExists(root / name) && !std::filesystem::is_empty(root / name)) {
            throw UsageError(concat(toUtf8(root), " is already in use, and the demo would mix with what is there. "
                                                  "Choose an empty folder."));
        }
    }
}

void copyJobs(const Path& root) {
    for (const QFileInfo& entry : QDir(":/demo/jobs").entryInfoList(QDir::Files)) {
        QFile resource(entry.filePath());
        if (!resource.open(QIODevice::ReadOnly)) {
            throw Fault("This program was built without its demo jobs.");
        }
        os::File(JobFolder::locatedIn(root) / toPath(entry.fileName().toStdString()), os::File::Mode::Create)
            .write(resource.readAll().toStdString());
    }
}

void writeDay(const Path& root, Date date, int daysAgo, int64_t bigDayRecords) {
    const auto input = [&](std::string_view name) {
        return root / "input" / concat(name, '_', compactDate(date), ".csv");
    };
    const std::chrono::weekday weekday(date);
    const bool weekend = weekday == std::chrono::Saturday || weekday == std::chrono::Sunday;
    const int64_t usual = (weekend ? 21'000 : 38'000) + (dayNumber(date) * 7919 % 9000);

    constexpr int missingDay = 5;
    if (daysAgo == 0) {
        writeSampleOrders(input("orders"), {.date = date, .records = bigDayRecords, .badRecords = 48});
    } else if (daysAgo != missingDay) {
        const int64_t bad = daysAgo % 6 == 2 ? 3 + (daysAgo / 2) : 0;
        // One file was cut short by its sender, which no error shows.
        constexpr int shortDay = 3;
        writeSampleOrders(input("orders"),
                          {.date = date, .records = daysAgo == shortDay ? usual * 2 / 5 : usual, .badRecords = bad});
    }
    if (!weekend) {
        // One Tuesday is far enough over the job's skip limit to fail.
        const bool isBadDay = weekday == std::chrono::Tuesday && daysAgo >= 1 && daysAgo <= 7;
        const int64_t bad = isBadDay ? 18 : 0;
        writeSampleRefunds(input("refunds"), {.date = date, .records = usual / 40, .badRecords = bad});
        const bool hasSlip = weekday == std::chrono::Thursday && daysAgo >= 8 && daysAgo <= 14;
        writeSampleSettlement(root / "input" / concat("bank_", compactDate(date), ".dat"),
                              {.date = date, .records = usual / 20, .badRecords = hasSlip ? 1 : 0});
    }
}

} // namespace

void createDemo(const Path& root, const DemoPlan& plan) {
    refuseUsedFolder(root);
    Workspace::create(root);
    copyJobs(root);
    for (int daysAgo = 0; daysAgo < demoDays; ++daysAgo) {
        writeDay(root, plan.lastDay - std::chrono::days(daysAgo), daysAgo, plan.bigDayRecords);
    }
    Workspace workspace(root);
    const DateRange earlier{.first = plan.lastDay - std::chrono::days(demoDays - 1),
                            .last = plan.lastDay - std::chrono::days(1)};
    for (const std::string name : {"orders", "refunds", "settlement", "store-table", "store-check"}) {
        const Job job = workspace.jobs().load(name);
        // Each of its runs waits for a retry.
        const DateRange dates{.first = job.repeatable ? earlier.last : earlier.first, .last = earlier.last};
        workspace.run(job, dates, {}, [](const Run& run) {
            if (run.status == RunStatus::Failed && !run.failedOnSkips()) {
                throw Fault(run.message);
            }
        });
    }
}

} // namespace batchdesk
