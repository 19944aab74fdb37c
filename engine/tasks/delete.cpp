#include "engine/options/file_pattern.h"
#include "engine/pipeline/task_plan.h"
#include "engine/system/phrase.h"
#include "engine/tasks/kinds.h"

namespace batchdesk {
namespace {

namespace fs = std::filesystem;

struct DeleteTask {
    PathTemplate path;
    Seconds olderThan;

    void operator()(const RunContext& context) const {
        const std::string pattern = path.expand(context.scope);
        const bool hasWildcard = path.hasWildcard();
        int64_t deleted = 0;
        for (const std::string& file :
             hasWildcard ? FilePattern(pattern, Qt::CaseSensitive).find(context.root) : std::vector{pattern}) {
            context.stop->throwIfRaised();
            const Path place = locate(context.root, file);
            if (!isDue(place, context.custody->sinceMovedTo(file))) {
                continue;
            }
            if (const std::optional<std::string> why = context.custody->whyKept(file, FileCustody::Of::AnyJob); !why) {
                context.disk.remove(place);
                context.journal.log(LogLevel::Info, phrase("Deleted %1.", file));
                ++deleted;
            } else if (hasWildcard) {
                context.say(phrase("%1, so it was left.", *why), LogLevel::Warning);
            } else {
                throw Fault(phrase("%1, so it was not deleted.", *why));
            }
        }
        context.journal.log(LogLevel::Info, phrase("Deleted %1 in all.", counted(deleted, "file")));
    }

    /// A late file that has just been archived must not go at once.
    [[nodiscard]] bool isDue(const Path& file, std::optional<Seconds> sinceMoved) const {
        if (!pathExists(file) || !fs::is_regular_file(file)) {
            return false;
        }
        const Seconds age = fs::file_time_type::clock::now() - fs::last_write_time(file);
        return olderThan == Seconds(0) || std::min(age, sinceMoved.value_or(age)) > olderThan;
    }
};

} // namespace

Kind<TaskPlan> deleteTaskKind() {
    return {.name = "delete",
            .title = "Delete files",
            .help = "Deletes files, never folders, and an input only once a completed step has read it. A file that is "
                    "not there is fine.",
            .options = {{.name = "path",
                         .help = "The file, in whose name `*` stands for anything.",
                         .required = true,
                         .look = {.label = "File"}},
                        {.name = "older_than",
                         .type = OptionType::Duration,
                         .help = "Only files that were last written, or moved there by a job, longer ago than this.",
                         .byDefault = "0s",
                         .look = {.label = "Older than", .isCommon = true}}},
            .plan = [](const Options& options) {
                return planTask(DeleteTask{.path = PathTemplate(options, "path", PathTemplate::Wildcard::InFileName),
                                           .olderThan = options.duration("older_than")});
            }};
}

} // namespace batchdesk
