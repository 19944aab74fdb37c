#include "engine/pipeline/renaming.h"

#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <QRandomGenerator>

namespace batchdesk {
namespace {

void undoRename(const OutputPlaces& places, Disk& disk) {
    // The new content goes back under its temporary name first, so that a crash here can still be finished forwards.
    disk.duplicate(places.target, places.temporary);
    pathExists(places.earlier) ? disk.replace(places.earlier, places.target) : disk.remove(places.target);
}

Renaming undo(std::span<const StagedOutput> renamed, std::string_view cause, const Path& root, Disk& disk) {
    try {
        for (size_t i = renamed.size(); i > 0; --i) {
            undoRename(OutputPlaces(root, renamed[i - 1]), disk);
        }
        return {.outcome = Renaming::Outcome::AllOld, .problem = std::string(cause)};
    } catch (const Fault& fault) {
        return {.outcome = Renaming::Outcome::Unfinished,
                .problem = phrase("%1 Some outputs are already new and could not be put back. %2 The others will "
                                  "follow once their folder can be written.",
                                  cause, fault.what())};
    }
}

Renaming renameEach(std::span<const StagedOutput> outputs, const std::vector<bool>& done, const Path& root,
                    Disk& disk) {
    for (size_t i = 0; i < outputs.size(); ++i) {
        try {
            if (const OutputPlaces places(root, outputs[i]); !done[i]) {
                disk.replace(places.temporary, places.target);
            }
        } catch (const Fault& fault) {
            return undo(outputs.first(i), fault.what(), root, disk);
        }
    }
    return {};
}

} // namespace

StagedOutput stagedAs(const std::string& file) {
    return {.file = file, .temporaryName = concat(".batchdesk-", QRandomGenerator::system()->generate64(), ".tmp")};
}

OutputPlaces::OutputPlaces(const Path& root, const StagedOutput& output)
    : target(resolved(locateIfPossible(root, output.file))),
      temporary(target.parent_path() / toPath(output.temporaryName)),
      earlier(Path(temporary).concat(".old")) {}

Renaming renameOutputs(std::span<const StagedOutput> outputs, const Path& root, Disk& disk) {
    return renameEach(outputs, std::vector<bool>(outputs.size()), root, disk);
}

Renaming resumeRenaming(std::span<const StagedOutput> outputs, const Path& root, Disk& disk) {
    std::vector<bool> done;
    for (const StagedOutput& output : outputs) {
        const OutputPlaces places(root, output);
        std::error_code unreachable;
        done.push_back(!std::filesystem::exists(places.temporary, unreachable));
        // With neither name there, the drive is probably not connected.
        if (unreachable || (done.back() && !std::filesystem::exists(places.target, unreachable))) {
            return {.outcome = Renaming::Outcome::Unfinished};
        }
    }
    return renameEach(outputs, done, root, disk);
}

void removeTemporaries(std::span<const StagedOutput> outputs, const Path& root, Disk& disk) {
    for (const StagedOutput& output : outputs) {
        const OutputPlaces places(root, output);
        for (const Path& path : {places.temporary, places.earlier}) {
            try {
                disk.remove(path);
            } catch (const Fault&) { // NOLINT(bugprone-empty-catch): see the declaration.
            }
        }
    }
}

} // namespace batchdesk
