#include "engine/options/file_pattern.h"
#include "engine/pipeline/task_plan.h"
#include "engine/system/os.h"
#include "engine/system/phrase.h"
#include "engine/tasks/kinds.h"

namespace batchdesk {
namespace {

/// Long enough to see that a copy is still going on.
constexpr Seconds quietTime{1};

bool isComplete(const Path& file) {
    const std::optional<os::FileStamp> stamp = os::stampOf(file);
    return stamp && std::chrono::abs(std::chrono::system_clock::now().time_since_epoch() -
                                     std::chrono::nanoseconds(stamp->modified)) > quietTime;
}

void waitFor(const PathTemplate& path, Seconds timeout, const RunContext& context) {
    const std::string file = context.custody->movedTo(path, context.step.name).value_or(path.expand(context.scope));
    Path place = locate(context.root, asSpeltOnDisk(context.root, file));
    std::error_code absent;
    uintmax_t lastSize = std::filesystem::file_size(place, absent);
    Stopwatch sinceChange;
    bool hasChanged = false;
    for (const Stopwatch watch;; context.stop->sleep(Seconds(0.1))) {
        place = absent ? locate(context.root, asSpeltOnDisk(context.root, file)) : place;
        // A copy may keep its original's time, so the size is watched as well.
        if (const uintmax_t size = std::filesystem::file_size(place, absent); std::exchange(lastSize, size) != size) {
            sinceChange = {};
            hasChanged = true;
        }
        if (!absent && isComplete(place) && (!hasChanged || sinceChange.elapsed() > quietTime)) {
            return;
        }
        if (watch.elapsed() > timeout + (absent ? Seconds(0) : 2 * quietTime)) {
            throw Fault(absent ? phrase("%1 did not arrive within the task's `timeout`.", file)
                               : phrase("%1 was still being written at the end of the task's `timeout`.", file));
        }
    }
}

} // namespace

Kind<TaskPlan> waitForFileTaskKind() {
    return {.name = "wait_for_file",
            .title = "Wait for a file",
            .help = "Waits until a file is there and has not changed for a second.",
            .options = {{.name = "path",
                         .help = "The file.",
                         .required = true,
                         .look = {.label = "File", .meaning = Meaning::InputFile}},
                        {.name = "timeout",
                         .type = OptionType::Duration,
                         .help = "After this, the step fails.",
                         .byDefault = "1h",
                         .look = {.label = "Time limit", .isCommon = true}}},
            .plan = [](const Options& options) {
                return planTask([path = PathTemplate(options), timeout = options.duration("timeout")](
                                    const RunContext& context) { waitFor(path, timeout, context); });
            }};
}

} // namespace batchdesk
