#include "engine/workspace/input_finder.h"

#include "engine/options/file_pattern.h"
#include "engine/system/sort_by_key.h"

#include <map>

namespace batchdesk {

bool InputFinder::takesNewArrivals(const PathTemplate& path, const Step& step) const {
    // A file that comes again under a dated name is this date's, and under any other the next date's.
    return path.namesTheDate() || job_.repeatable || job_.mayMakeBefore(step, path, day_.date);
}

/// Each run of a repeatable job has files of its own, unless reading the earlier ones again doubles nothing.
bool InputFinder::readsAgainAfterMoves(const Step& step) const {
    const auto appends = [](const Step& any) {
        return any.target() != nullptr && any.target()->replaces == TargetPlan::Replaces::Nothing;
    };
    return !job_.repeatable ||
           (step.input()->archive && !job_.hasEffectsBeyondWriters() && std::ranges::none_of(job_.steps, appends));
}

std::vector<FoundInput> InputFinder::all(const Step& step) const {
    const InputFileSpec& spec = *step.input();
    const std::vector<std::string> present = spec.find(root_, {.day = day_});
    std::vector<FoundInput> found;
    std::ranges::transform(present, std::back_inserter(found),
                           [](const std::string& name) { return FoundInput{.name = name, .place = name}; });
    std::vector<Move> moves = readsAgainAfterMoves(step) ? history_.movesOf(day_.date) : std::vector<Move>();
    if (moves.empty()) {
        return found;
    }
    const FilePattern pattern(spec.path.expand({.day = day_}));
    std::erase_if(moves, [&pattern](const Move& move) { return !pattern.matches(move.from); });
    const bool takesNew = takesNewArrivals(spec.path, step);
    // A resend may differ in letter case.
    const auto keyOf = [](const std::string& file) {
        return QString::fromStdString(toUtf8(toPath(file).filename())).toCaseFolded();
    };
    std::map<QString, size_t> positions;
    for (size_t index = 0; index < found.size(); ++index) {
        positions[keyOf(found[index].name)] = index;
    }
    for (const Move& move : moves) {
        const size_t position =
            spec.path.hasWildcard() ? positions.try_emplace(keyOf(move.from), found.size()).first->second : 0;
        if (position == found.size()) {
            found.push_back({.name = pattern.inItsFolder(move.from), .place = {}});
        }
        FoundInput& input = found[position];
        const bool isReplaced = takesNew && sizeOfFile(root_, input.name) > 0;
        input.move = move;
        input.place = !isReplaced && sizeOfFile(root_, move.to) > 0 ? move.to : input.name;
    }
    if (spec.path.hasWildcard()) {
        std::erase_if(found, [this](const FoundInput& input) { return !pathExists(locate(root_, input.place)); });
        // Whatever its name, a file that has come since the others were moved away is the latest.
        sortByKey(found, [&](const FoundInput& input) {
            const Instant moved = input.place == input.name ? Instant::max() : input.move.at;
            return std::pair(spec.picksLast ? moved : Instant(), pattern.orderOf(input.name));
        });
    }
    return found;
}

} // namespace batchdesk
