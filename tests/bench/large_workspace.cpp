#include "tests/bench/large_workspace.h"

#include "engine/data/qt_date.h"
#include "engine/demo/sample_files.h"
#include "engine/workspace/workspace.h"

#include <future>

namespace batchdesk::test {
namespace {

std::string nameOfJob(int number) {
    return number < 2 ? std::array{"dirty", "large"}.at(number) : concat("store-", number / 10, number % 10);
}

constexpr const char* stepText = R"toml(
[[step]]
name = "pass-%1"
skip_limit = "100%"
[step.read]
type = "csv"
path = "input/{job}/orders_{date}.csv"
columns = [
  { name = "order_id", type = "integer" }, { name = "day", type = "date" }, { name = "store" }, { name = "customer" },
  { name = "quantity", type = "integer" }, { name = "amount", type = "decimal" },
]
[[step.write]]
type = "keyvalue"
path = "output/{job}/summary-%1_{date}.txt"
select = ["count(*) as orders", "sum(amount) as total"]
[[step.write]]
type = "csv"
path = "output/{job}/stores-%1_{date}.csv"
group_by = ["store"]
select = ["store", "count(*) as orders", "sum(amount) as total"]
)toml";

void makeHistory(const Path& root, int number) {
    const std::string name = nameOfJob(number);
    std::string text;
    for (int pass = 1; pass <= (name == "large" ? 4 : 1); ++pass) {
        text += QString(stepText).arg(pass).toStdString();
    }
    Disk().open(root / "jobs" / (name + ".toml"), os::File::Mode::Create)->write(text);
    createFolders(root / "input" / name);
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
