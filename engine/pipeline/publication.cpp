#include "engine/pipeline/publication.h"

#include "engine/system/concat.h"

#include <QRandomGenerator>

namespace batchdesk {
namespace {

namespace fs = std::filesystem;

/// Follows links, so that an output which is a link is written where it points.
Path targetPath(const Path& root, std::string_view file) {
    std::error_code error;
    const Path resolved = fs::weakly_canonical(root / toPath(file), error);
    return error ? root / toPath(file) : resolved;
}

struct Places {
    Places(const Path& root, const StagedOutput& output)
        : target(targetPath(root, output.file)),
          temporary(target.parent_path() / toPath(output.temporaryName)),
          earlier(Path(temporary).concat(".old")) {}

    Path target;
    Path temporary;
    /// What was at the target, kept until every rename has succeeded.
    Path earlier;
};

void undoRename(const Places& places, Disk& disk) {
    // The new content goes back under its temporary name first, so that a crash here can still be finished forwards.
    disk.duplicate(places.target, places.temporary);
    pathExists(places.earlier) ? disk.replace(places.earlier, places.target) : disk.remove(places.target);
}

void renameAll(std::span<const StagedOutput> outputs, bool resuming, const Path& root, Disk& disk) {
    size_t done = 0;
    try {
        for (; done < outputs.size(); ++done) {
            const Places places(root, outputs[done]);
            if (!resuming || pathExists(places.temporary)) {
                disk.replace(places.temporary, places.target);
            }
        }
    } catch (const Fault& failure) {
        try {
            while (done > 0) {
                undoRename(Places(root, outputs[--done]), disk);
            }
        } catch (const Fault& second) {
            throw Fault(concat(failure.what(), " The outputs up to ", outputs[done].file,
                               " are already new and could not be put back. ", second.what()));
        }
        throw;
    }
}

void removeTemporaries(std::span<const StagedOutput> outputs, const Path& root, Disk& disk) {
    for (const StagedOutput& output : outputs) {
        const Places places(root, output);
        for (const Path& path : {places.temporary, places.earlier}) {
            try {
                disk.remove(path);
            } catch (const Fault&) { // NOLINT(bugprone-empty-catch): a hidden leftover must not change the outcome.
            }
        }
    }
}

} // namespace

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
    const StagedOutput output{.file = file,
                              .temporaryName = concat(".batchdesk-", QRandomGenerator::system()->generate64(), ".tmp")};
    const Places places(context_.root, output);
    std::error_code absent;
    const fs::file_status existing = fs::status(places.target, absent);
    if (fs::exists(existing) && !fs::is_regular_file(existing)) {
        throw Fault(concat("The output ", file, " is a folder or a device. Give `path` the name of a file."));
    }
    if (!input_.empty() && fs::equivalent(places.target, context_.root / toPath(input_), absent)) {
        throw Fault(concat("The output ", file, " is the step's own input. Give it another `path`."));
    }
    if (context_.outputMode == OutputMode::FillGaps && fs::exists(existing)) {
        return files_.emplace_back(context_.disk, nullptr);
    }
    targets_.push_back(file);
    if (context_.dryRun) {
        return files_.emplace_back(context_.disk, nullptr);
    }
    context_.journal.saveOutput(output);
    staged_.push_back(output);
    OutputFile& result =
        files_.emplace_back(context_.disk, context_.disk.open(places.temporary, os::File::Mode::Create));
    if (fs::exists(existing)) {
        // A rerun must not open up a file that somebody had closed off.
        fs::permissions(places.temporary, existing.permissions(), absent);
    }
    return result;
}

void Publication::refuseToReplaceWithNothing() const {
    for (const std::string& file : targets_) {
        std::error_code absent;
        const uintmax_t size = fs::file_size(targetPath(context_.root, file), absent);
        if (!absent && size > 0 && context_.outputMode != OutputMode::Force) {
            throw Fault(concat("The input has no records, so ", file,
                               " was left as it is. Use --force to replace it with an empty result."));
        }
    }
}

void Publication::flush() {
    for (OutputFile& file : files_) {
        file.close();
    }
    // The last rename has none after it that could fail, so it never has to be undone.
    for (size_t i = 0; i + 1 < staged_.size(); ++i) {
        if (const Places places(context_.root, staged_[i]); pathExists(places.target)) {
            context_.disk.duplicate(places.target, places.earlier);
        }
    }
}

void Publication::publish(StepRun step) {
    if (!staged_.empty()) {
        step.status = StepStatus::Publishing;
        context_.journal.saveStep(step);
        renameAll(staged_, false, context_.root, context_.disk);
    }
}

void Publication::discard() {
    files_.clear();
    removeTemporaries(staged_, context_.root, context_.disk);
}

bool Publication::recover(std::span<const StagedOutput> outputs, bool intended, const Path& root, Disk& disk) {
    bool published = intended;
    try {
        renameAll(intended ? outputs : outputs.first(0), true, root, disk);
    } catch (const Fault&) {
        published = false;
    }
    removeTemporaries(outputs, root, disk);
    return published;
}

} // namespace batchdesk
