#include "engine/workspace/archiver.h"

#include "engine/data/format_value.h"
#include "engine/options/file_pattern.h"
#include "engine/readers/text/input_file.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"
#include "engine/system/secrets.h"

#include <ranges>

namespace batchdesk {

Archiver::Outcome Archiver::archive() {
    Outcome outcome;
    for (const Step& step : job_.steps) {
        if (step.input() == nullptr || !step.input()->archive) {
            continue;
        }
        try {
            std::vector<std::string> files = filesDone(step);
            const size_t kept = std::erase_if(files, [&](const std::string& file) {
                const std::optional<std::string> why = custody_.whyKept(file, FileCustody::Of::OtherJobs);
                if (why) {
                    outcome.problems.push_back(
                        phrase("%1 was not archived, as another job may still have to read it.", file));
                }
                return why.has_value();
            });
            if (kept == 0 || !step.input()->picksLast) {
                move(*step.input(), files, outcome);
            }
        } catch (const Fault& fault) {
            outcome.problems.push_back(phrase("The input was not archived. %1 Running the date again tries once more.",
                                              secrets::conceal(fault.what())));
        }
    }
    return outcome;
}

std::vector<std::string> Archiver::filesDone(const Step& step) {
    const InputFileSpec& spec = *step.input();
    History& history = premises_.history;
    const std::vector<Load> loads = history.loads(scope_.day);
    std::vector<std::string> present = spec.find(premises_.folders.root, scope_);
    const auto wasRead = [&](const std::string& file) {
        const FoundInput input{.name = file,
                               .place = file,
                               .move = {.from = file, .to = history.whereMoved(scope_.day, file).value_or("")}};
        return std::ranges::any_of(
            loads, [&](const Load& load) { return input.wasReadAs(load.file) && inputs_.hasContentOf(file, load); });
    };
    if (spec.picksLast) {
        // One that was left behind would be picked in place of the next date's file, so those that were not picked go
        // too, and go first.
        present.erase(std::ranges::find_if(std::views::reverse(present), wasRead).base(), present.end());
    } else {
        std::erase_if(present, std::not_fn(wasRead));
    }
    return present;
}

/// A file with the same content is as good as none. A name that history knows from another move stays taken when its
/// file has been deleted, or that date's reruns would read this one.
std::string Archiver::freeName(const InputFileSpec& spec, const std::string& file) const {
    const Path& root = premises_.folders.root;
    const std::string name = toUtf8(toPath(file).filename());
    const std::string folder = spec.archive.value_or(spec.path).expand(scope_);
    if (isSamePlace(locate(root, concat(folder, '/', name)), locate(root, file))) {
        throw Fault(phrase("`archive` is the folder that %1 is in.", file));
    }
    const size_t dot = std::min(name.find('.', 1), name.size());
    const std::string date = spec.path.namesTheDate() ? "" : concat('_', compactDate(scope_.day.date));
    for (int attempt = 0;; ++attempt) {
        const int number = attempt + (date.empty() ? 1 : 0);
        const std::string mark = attempt == 0 ? "" : concat(date, number > 1 ? concat(" (", number, ')') : "");
        std::string place = concat(folder, '/', name.substr(0, dot), mark, name.substr(dot));
        if (premises_.history.whenMovedTo(place) &&
            premises_.history.whereMoved(scope_.day, file) != toUtf8(normalised(toPath(place)))) {
            continue;
        }
        std::error_code absent;
        if (!pathExists(locate(root, place)) ||
            (std::filesystem::is_regular_file(std::filesystem::symlink_status(locate(root, place), absent)) &&
             haveOneContent(root, file, place))) {
            return place;
        }
    }
}

void Archiver::move(const InputFileSpec& spec, const std::vector<std::string>& files, Outcome& outcome) {
    std::vector<Move> moves;
    std::ranges::transform(files, std::back_inserter(moves),
                           [&](const std::string& file) { return Move{.from = file, .to = freeName(spec, file)}; });
    if (moves.empty()) {
        return;
    }
    // All of them first, so that a crash cannot leave the date with only some of its files.
    premises_.history.transaction([&] {
        for (const Move& move : moves) {
            custody_.noteMove(move.from, move.to);
        }
    });
    const Path& root = premises_.folders.root;
    for (const Move& move : moves) {
        if (pathExists(locate(root, move.to)) && !haveOneContent(root, move.from, move.to)) {
            throw Fault(phrase("Another file has just taken the name %1.", move.to));
        }
        premises_.environment.disk->move(locate(root, move.from), locate(root, move.to));
        outcome.moved.push_back(move);
    }
}

} // namespace batchdesk
