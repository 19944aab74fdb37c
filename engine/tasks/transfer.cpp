// `copy` and `move`.

#include "engine/options/file_pattern.h"
#include "engine/pipeline/renaming.h"
#include "engine/pipeline/task_plan.h"
#include "engine/readers/text/input_file.h"
#include "engine/system/phrase.h"
#include "engine/tasks/kinds.h"

namespace batchdesk {
namespace {

namespace fs = std::filesystem;

struct Places {
    PathTemplate from;
    PathTemplate to;

    /// A `to` that ends with a slash is a folder.
    static Places of(const Options& options) {
        const PathTemplate from(options, "from");
        PlacedText to = options.placedText("to");
        if (to.text.ends_with('/')) {
            to.text += options.text("from").substr(options.text("from").find_last_of("/\\") + 1);
        }
        return {.from = from, .to = PathTemplate(to, options.params())};
    }
};

void requireFiles(const Path& root, const std::string& from, const std::string& to) {
    if (!pathExists(locate(root, from)) || !fs::is_regular_file(locate(root, from))) {
        throw Fault(phrase("%1 is not there, or is not a file.", from));
    }
    if (std::error_code absent; fs::is_directory(locate(root, to), absent)) {
        throw Fault(phrase("%1 is a folder. End `to` with a slash, or give it the name of a file.", to));
    }
    if (isSamePlace(locate(root, from), locate(root, to))) {
        throw Fault(phrase("`from` and `to` are both %1.", from));
    }
}

void copy(const Places& places, const RunContext& context) {
    const std::optional<std::string> moved = context.custody->movedTo(places.from, context.step.name);
    const std::string from = moved ? *moved : asSpeltOnDisk(context.root, places.from.expand(context.scope));
    const std::string to = places.to.expand(context.scope);
    requireFiles(context.root, from, to);
    if (pathExists(locate(context.root, to))) {
        if (const auto why = context.custody->whyKept(to, FileCustody::Of::OtherJobs);
            why && !haveOneContent(context.root, from, to)) {
            throw Fault(phrase("%1, so it was not replaced.", *why));
        }
    }
    const StagedOutput staged = stagedAs(to);
    const OutputPlaces target(context.root, staged);
    context.journal.saveOutput(staged);
    try {
        InputFile source(context.root, from);
        const std::unique_ptr<os::File> file = context.disk.open(target.temporary, os::File::Mode::Create);
        // A copy is open to nobody whom the original keeps out.
        context.disk.restrict(target.temporary,
                              fs::status(locate(context.root, from)).permissions() | fs::perms::owner_write);
        std::vector<char> buffer(size_t{1} << 20);
        for (uint64_t done = 0; done < source.size(); done += buffer.size()) {
            context.stop->throwIfRaised();
            context.disk.write(*file, {buffer.data(), source.read(done, buffer)});
        }
        source.finish();
        context.disk.sync(*file);
        context.disk.replace(target.temporary, target.target);
    } catch (...) {
        removeTemporaries({&staged, 1}, context.root, context.disk);
        throw;
    }
}

void move(const Places& places, const RunContext& context) {
    const std::string from = asSpeltOnDisk(context.root, places.from.expand(context.scope));
    const std::string to = places.to.expand(context.scope);
    const Path target = locate(context.root, to);
    // With both names, and one content, it was interrupted and is to be finished.
    if (const std::optional<std::string> earlier = context.custody->movedTo(places.from, context.step.name);
        earlier &&
        !(pathExists(locate(context.root, from)) && pathExists(target) && haveOneContent(context.root, from, to))) {
        context.say(phrase("%1 has been moved to %2 already.", from, *earlier));
        return;
    }
    requireFiles(context.root, from, to);
    if (const auto why = context.custody->whyKept(from, FileCustody::Of::AnyJob)) {
        throw Fault(phrase("%1, so it was not moved.", *why));
    }
    if (pathExists(target) && !haveOneContent(context.root, from, to)) {
        throw Fault(
            phrase("%1 exists and differs from %2. Nothing is ever moved over another file; put that one elsewhere.",
                   to, from));
    }
    context.custody->noteMove(places.from.expand(context.scope), to);
    context.disk.move(locate(context.root, from), target);
}

Kind<TaskPlan> transferKind(std::string_view name, std::string_view title, std::string_view help,
                            void (*transfer)(const Places&, const RunContext&)) {
    return {.name = name,
            .title = title,
            .help = help,
            .options = {{.name = "from",
                         .help = "The file.",
                         .required = true,
                         .look = {.label = "From", .meaning = Meaning::InputFile}},
                        {.name = "to",
                         .help = "Its new path, or a folder with a slash at the end.",
                         .required = true,
                         .look = {.label = "To"}}},
            .plan = [transfer](const Options& options) {
                const Places places = Places::of(options);
                TaskPlan plan = planTask([places, transfer](const RunContext& context) { transfer(places, context); });
                plan.provides = places.to;

                plan.uses.files = {places.from};
                return plan;
            }};
}

} // namespace

Kind<TaskPlan> copyTaskKind() {
    return transferKind("copy", "Copy a file", "Copies a file. The copy appears whole, in place of an earlier one.",
                        copy);
}

Kind<TaskPlan> moveTaskKind() {
    return transferKind("move", "Move a file",
                        "Moves a file, never over another, and an input only once a completed step has read it. The "
                        "date's reruns read it from its new place.",
                        move);
}

} // namespace batchdesk
