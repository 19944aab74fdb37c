#include "tests/support/scratch.h"

#define HWY_WANT_AVX3_DL // As the engine is built.
#include <hwy/targets.h>

#include <fstream>
#include <sstream>

namespace batchdesk::test {

const std::string dailyJob = R"toml(
[[step]]
name = "summarise"
[step.read]
type = "csv"
path = "input/orders_{date}.csv"
header = false
columns = [{ name = "id" }, { name = "customer" }, { name = "amount", type = "integer" }]
[[step.write]]
type = "keyvalue"
path = "output/summary_{date}.txt"
select = ["count(*) as orders", "sum(amount) as total"]
)toml";

// The name has a space and Korean letters, as users' folders do.
Scratch::Scratch() : root_(toPath(folder_.filePath("업무 desk").toStdString())) {
    Workspace::create(root_);
}

void Scratch::put(std::string_view file, std::string_view content) const {
    Disk().open(root_ / toPath(file), os::File::Mode::Create)->write(content);
}

std::string Scratch::read(std::string_view file) const {
    const std::ifstream stream(root_ / toPath(file), std::ios::binary);
    std::ostringstream content;
    content << stream.rdbuf();
    return stream ? content.str() : "(absent)";
}

bool Scratch::has(std::string_view file) const {
    return pathExists(root_ / toPath(file));
}

void Scratch::remove(std::string_view file) const {
    std::filesystem::remove_all(root_ / toPath(file));
}

std::string Scratch::list(std::string_view folder) const {
    std::set<std::string> names;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(root_ / toPath(folder), absent)) {
        names.insert(toUtf8(entry.path().filename()));
    }
    return joined(names, " ");
}

Run Scratch::run(const RunOptions& options, Date date) const {
    Workspace workspace(root_, catalog, environment);
    return workspace.run(workspace.jobs().load("daily"), date, options);
}

DayState Scratch::state(Date date) const {
    Workspace workspace(root_, catalog, environment);
    return workspace.days(workspace.jobs().load("daily"), {date}).front().state;
}

std::vector<SkippedRecord> Scratch::skips(const Run& run) const {
    History history(Folders{root_}.state());
    std::vector<SkippedRecord> records;
    for (const SkipId id : history.skips().all(run.id.value_or(0))) {
        records.push_back(history.skips().record(id));
    }
    return records;
}

void forEachSimdTarget(const std::function<void(const char* name)>& check) {
    for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        check(hwy::TargetName(target));
    }
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace batchdesk::test
