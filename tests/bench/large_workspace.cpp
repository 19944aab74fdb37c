#include "tests/bench/large_workspace.h"

#include "engine/data/qt_date.h"
#include "engine/demo/sample_files.h"
#include "engine/workspace/workspace.h"

#include <QFile>

#include <future>

namespace batchdesk::test {
namespace {

std::string nameOfJob(int number) {
    return number < 2 ? std::array{"dirty", "large"}.at(number) : concat("store-", number / 10, number % 10);
}

/// The demo's orders job, with folders of its own and no limit to its skips.
void writeJob(const Path& root, const std::string& name) {
    QFile orders(":/demo/jobs/orders.toml");
    const QString text = orders.open(QFile::ReadOnly) ? QString::fromUtf8(orders.readAll()) : QString();
    const QString job =
        QString(text).replace("put/", "put/{job}/").replace("[step.read]", "skip_limit = \"100%\"\n[step.read]");
    Disk().open(root / "jobs" / (name + ".toml"), os::File::Mode::Create)->write(job.toStdString());
    createFolders(root / "input" / name);
}

void makeHistory(const Path& root, int number) {
    const std::string name = nameOfJob(number);
    writeJob(root, name);
    Instant now;
    Workspace workspace(root, builtInCatalog(), {.clock = [&now] { return now; }});
    const Job job = workspace.jobs().load(name);
    for (int ago = 3 * 365; ago >= 1; --ago) {
        const Date date = today() - std::chrono::days(ago);
        SamplePlan plan{.date = date, .records = 20, .badRecords = (ago + number) % 23 == 0 ? 2 : 0};
        if (ago == 1 && number < 2) {
            plan.records = number == 0 ? 2 * largeSkips : 20'000'000;
            plan.badRecords = number == 0 ? largeSkips : 2000;
        }
        if ((ago + (7 * number)) % 211 != 100) {
            writeSampleOrders(root / "input" / name / concat("orders_", compactDate(date), ".csv"), plan);
        }
        now = date + std::chrono::hours(30);
        if (ago > 1 || number != 1) {
            workspace.run(job, date, {.tuning = {.threads = 1}});
        }
    }
}

} // namespace

void makeLargeWorkspace(const Path& root) {
    Workspace::create(root);
    // Runs this small mostly wait for the disk, so several go at once.
    constexpr int threads = 5;
    std::vector<std::future<void>> shares;
    shares.reserve(threads);
    for (int first = 0; first < threads; ++first) {
        shares.push_back(std::async(std::launch::async, [&root, first] {
            for (int number = first; number < largeJobs; number += threads) {
                makeHistory(root, number);
            }
        }));
    }
    for (std::future<void>& share : shares) {
        share.get();
    }
}

} // namespace batchdesk::test
