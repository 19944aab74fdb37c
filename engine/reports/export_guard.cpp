#include "engine/reports/export_guard.h"

#include "engine/system/phrase.h"

namespace batchdesk {
namespace {

bool uses(const Job& job, const Path& file, const Path& root) {
    return std::ranges::any_of(job.steps, [&](const Step& step) {
        const auto namesIt = [&](const PathTemplate& path) { return path.matches(file, root, job.name); };
        const InputFileSpec* input = step.input();
        // Reruns read what is in the archive.
        const bool isArchived = input != nullptr && input->archive &&
                                input->archive->matches(file.parent_path(), root, job.name) && pathExists(file);
        return isArchived || std::ranges::any_of(step.uses().files, namesIt) ||
               std::ranges::any_of(step.filesMade(), namesIt);
    });
}

} // namespace

void refuseFileOfAJob(const Path& file, const Path& root, const JobFolder& jobs) {
    for (const std::string& name : jobs.names()) {
        bool isUsed = false;
        try {
            isUsed = uses(jobs.load(name), absolutePath(file), root);
        } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch): one broken job does not stop an export.
        }
        if (isUsed) {
            throw UsageError(
                phrase("%1 is a file of the job %2, so nothing was exported. Choose another name or folder.",
                       toUtf8(file.filename()), name));
        }
    }
}

} // namespace batchdesk
