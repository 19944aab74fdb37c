#include "engine/pipeline/publication.h"

#include "engine/pipeline/renaming.h"
#include "engine/system/phrase.h"

#include <algorithm>

namespace batchdesk {

namespace fs = std::filesystem;

void OutputFile::write(std::string_view bytes) {
    if (file_ && !bytes.empty()) {
        disk_.write(*file_, bytes);
    }
}

void OutputFile::close() {
    if (file_) {
        disk_.sync(*file_);
        file_.reset();
    }
}

OutputFile& Publication::add(const std::string& file) {
    std::ignore = locate(context_.root, file); // It says which variable is not set.
    const StagedOutput output = stagedAs(file);
    const OutputPlaces places(context_.root, output);
    std::error_code absent;
    const fs::file_status existing = fs::status(places.target, absent);
    if (fs::exists(existing) && !fs::is_regular_file(existing)) {
        throw Fault(phrase("The output %1 is a folder or a device. Give `path` the name of a file.", file));
    }
    if (std::ranges::any_of(context_.step.inputs, [&](const StepInput& input) {
            return fs::equivalent(places.target, locate(context_.root, input.file), absent);
        })) {
        throw Fault(phrase("The output %1 is the step's own input. Give it another `path`.", file));
    }
    const bool wanted = context_.onlyOutputs.empty() || std::ranges::count(context_.onlyOutputs, file) > 0;
    if (wanted && fs::exists(existing) && fs::file_size(places.target, absent) > 0) {
        replacedWithContent_ = file;
    }
    if (!wanted || context_.dryRun) {
        return files_.emplace_back(context_.disk, nullptr);
    }
    context_.journal.saveOutput(output);
    staged_.push_back(output);
    files_.emplace_back(context_.disk, context_.disk.open(places.temporary, os::File::Mode::Create));
    if (fs::exists(existing)) {
        // A rerun must not open up a file that somebody had closed off.
        context_.disk.restrict(places.temporary, existing.permissions());
    }
    return files_.back();
}

void Publication::refuseToReplaceWithNothing() const {
    if (const std::string rows = target_ ? target_->replaced() : ""; !rows.empty() && !context_.force) {
        throw Fault(phrase(
            "The input has no records, so nothing was changed. Rerun with force (--force) to remove %1 all the same.",
            rows));
    }
    if (!replacedWithContent_.empty() && !context_.force) {
        throw Fault(phrase("The input has no records, so %1 was left as it is. Rerun with force (--force) to replace "
                           "it with an empty result.",
                           replacedWithContent_));
    }
}

void Publication::flush() {
    for (OutputFile& file : files_) {
        file.close();
    }
    // The last rename has none after it that could fail, so it never has to be undone.
    for (size_t i = 0; i + 1 < staged_.size(); ++i) {
        if (const OutputPlaces places(context_.root, staged_[i]); pathExists(places.target)) {
            context_.disk.duplicate(places.target, places.earlier);
        }
    }
}

StepStatus Publication::publish(StepRun& step) {
    const bool commits = target_ && !context_.dryRun;
    if (commits) {
        step.status = StepStatus::Committing;
        context_.journal.saveStep(step);
        target_->commit();
    }
    target_.reset();
    if (staged_.empty()) {
        return StepStatus::Completed;
    }
    step.status = StepStatus::Publishing;
    context_.journal.saveStep(step);
    const Renaming renaming = renameOutputs(staged_, context_.root, context_.disk);
    step.message = renaming.problem;
    if (commits && renaming.outcome == Renaming::Outcome::AllOld) {
        step.message +=
            phrase(" The database has its rows already. Run the date again to write the files; no row is doubled.");
    }
    if (renaming.outcome == Renaming::Outcome::Unfinished) {
        staged_.clear(); // They are now for recovery to finish, and not for discard() to remove.
        return StepStatus::Publishing;
    }
    return renaming.outcome == Renaming::Outcome::AllNew ? StepStatus::Completed : StepStatus::Failed;
}

void Publication::discard() {
    files_.clear();
    removeTemporaries(staged_, context_.root, context_.disk);
}

} // namespace batchdesk
