#include "engine/readers/csv/header_search.h"

#include "engine/data/printable.h"
#include "engine/system/concat.h"
#include "engine/system/errors.h"
#include "engine/system/phrase.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace batchdesk::csv {
namespace {

constexpr size_t mostTitles = 100;

/// The dialects that score highest.
template <class Candidate, class Score>
std::vector<Candidate> bestOf(std::vector<Candidate> candidates, Score score) {
    const auto best = std::ranges::max(candidates | std::views::transform(score));
    std::erase_if(candidates, [&](const Candidate& candidate) { return std::invoke(score, candidate) < best; });
    return candidates;
}

[[noreturn]] void failAsBlank(const FileOpening& opening) {
    throw Fault(phrase("%1 has only blank lines%2, where a header was expected.", opening.file,
                       opening.start.line > 1 ? phrase(" from line %1", opening.start.line) : ""));
}

struct NamedCandidate {
    Header header;
    size_t found = 0;
    bool isComplete = false;

    [[nodiscard]] auto score() const {
        return std::tuple(isComplete, found, -header.record.line, header.record.fields > 1, header.record.flaw.empty());
    }
};

NamedCandidate searchByNames(const FileOpening& opening, Dialect dialect) {
    std::vector<std::vector<std::string>> wanted;
    for (const ColumnSpec& column : opening.columns) {
        std::ranges::transform(column.namesInInput(), std::back_inserter(wanted.emplace_back()), comparableName);
    }
    RecordCursor cursor(opening, dialect);
    std::optional<NamedCandidate> best;
    std::vector<LooseRecord> above;
    for (std::optional<LooseRecord> record; above.size() <= mostTitles && (record = cursor.next());) {
        NamedCandidate own{.header = {.dialect = dialect, .record = *record, .names = cursor.cells()},
                           .isComplete = true};
        std::set<std::string> names;
        for (size_t field = 0; field < own.header.names.size(); ++field) {
            const std::string name = comparableName(own.header.names[field]);
            names.insert(name.empty() ? concat("column", field + 1) : name);
        }
        for (size_t column = 0; column < wanted.size(); ++column) {
            const bool isThere =
                std::ranges::any_of(wanted[column], [&](const std::string& name) { return names.contains(name); });
            own.found += isThere ? 1 : 0;
            own.isComplete &= isThere || opening.columns[column].mayBeAbsent;
        }
        own.isComplete &= own.found > 0;
        // A title may have the one name that a file cannot lack, so the search goes on until all are found.
        if (!best || std::pair(own.isComplete, own.found) > std::pair(best->isComplete, best->found)) {
            own.header.titles = own.isComplete ? above : std::vector<LooseRecord>();
            best = std::move(own);
        }
        if (best->found == wanted.size()) {
            break;
        }
        above.push_back(std::move(*record));
    }
    if (!best) {
        failAsBlank(opening);
    }
    return std::move(*best);
}

/// The start of a file in one dialect.
class WidthSurvey {
public:
    WidthSurvey(const FileOpening& opening, Dialect dialect) : dialect_(dialect) {
        RecordCursor cursor(opening, dialect);
        for (std::optional<LooseRecord> record; records_.size() <= sampledRecords && (record = cursor.next());) {
            if (records_.size() <= mostUnnamedTitles + 1) {
                cells_.push_back(cursor.cells());
            }
            if (records_.size() <= mostUnnamedTitles + 1 || opening.match.takes(record->raw)) {
                records_.push_back(std::move(*record));
            }
        }
        if (records_.empty()) {
            failAsBlank(opening);
        }
        for (size_t index = 0; index < std::min(records_.size(), mostUnnamedTitles + 1) && fitting_ == 0; ++index) {
            header_ = index;
            fitting_ = countFitting(index, opening);
        }
        header_ = fitting_ > 0 ? header_ : 0;
    }

    /// The header and the records that are as wide; 0 if no line of several fields is a header.
    [[nodiscard]] size_t fitting() const { return fitting_; }
    [[nodiscard]] auto score() const {
        return std::tuple(fitting_, records_.front().width > 1, records_.front().flaw.empty());
    }

    [[nodiscard]] Header header() const {
        return {.dialect = dialect_,
                .record = records_[header_],
                .names = cells_[header_],
                .titles = {records_.begin(), records_.begin() + static_cast<ptrdiff_t>(header_)}};
    }

    /// Whether the lines above the header could not just as well be the header, or records.
    [[nodiscard]] bool titlesAreClear() const {
        if (header_ == 0) {
            return true;
        }
        const LooseRecord& title = records_[header_ - 1];
        const bool standsApart = records_[header_].line > title.next.line || (title.width == 1 && title.fields > 1);
        return looksLikeNames(cells_[header_]) && (standsApart || !looksLikeNames(cells_[header_ + 1]));
    }

private:
    /// With no names to go by, more lines than this are not taken for titles.
    static constexpr size_t mostUnnamedTitles = 20;

    [[nodiscard]] size_t countFitting(size_t header, const FileOpening& opening) const {
        const uint32_t width = records_[header].width;
        size_t fitting = 0;
        size_t commonestOther = 0;
        std::map<uint32_t, size_t> others;
        for (const LooseRecord& record : std::span(records_).subspan(header + 1)) {
            if (record.flaw.empty() && opening.match.takes(record.raw)) {
                record.fits(width) ? ++fitting : commonestOther = std::max(commonestOther, ++others[record.width]);
            }
        }
        return width > 1 && fitting >= commonestOther && (header == 0 || fitting > 0) ? fitting + 1 : 0;
    }

    Dialect dialect_;
    std::vector<LooseRecord> records_;
    /// Of the first few.
    std::vector<std::vector<std::string>> cells_;
    size_t header_ = 0;
    size_t fitting_ = 0;
};

std::vector<WidthSurvey> bestSurveys(const FileOpening& opening, std::span<const Dialect> dialects) {
    std::vector<WidthSurvey> surveys;
    std::ranges::transform(dialects, std::back_inserter(surveys),
                           [&](Dialect dialect) { return WidthSurvey(opening, dialect); });
    return bestOf(std::move(surveys), &WidthSurvey::score);
}

} // namespace

bool looksLikeNames(std::span<const std::string> cells) {
    return std::ranges::none_of(cells, [](const std::string& cell) {
        int64_t moment = 0;
        return shapeOfNumber(cell) || readDate(cell, {}, TypeKind::DateTime, moment) != ValueProblem::Unreadable;
    });
}

std::string Header::describe(const std::string& file) const {
    return phrase("The header of %1 (line %2)", file, record.line);
}

Header findHeaderByNames(const FileOpening& opening, std::span<const Dialect> dialects) {
    std::vector<NamedCandidate> candidates;
    std::ranges::transform(dialects, std::back_inserter(candidates),
                           [&](Dialect dialect) { return searchByNames(opening, dialect); });
    candidates = bestOf(std::move(candidates), &NamedCandidate::score);
    if (candidates.size() > 1 && candidates[0].isComplete && candidates[0].header.record.fields > 1) {
        failAsTied(opening.file, candidates[0].header.dialect, candidates[1].header.dialect);
    }
    return candidates.front().header;
}

Header guessHeader(const FileOpening& opening, std::span<const Dialect> dialects) {
    // The comma comes first, and where it ties with another sign it is likelier to be a decimal mark.
    const std::vector<WidthSurvey> surveys = bestSurveys(opening, dialects);
    return (surveys.back().fitting() > 0 ? surveys.back() : surveys.front()).header();
}

Header findHeaderByWidth(const FileOpening& opening, std::span<const Dialect> dialects) {
    const std::vector<WidthSurvey> surveys = bestSurveys(opening, dialects);
    const WidthSurvey& best = surveys.front();
    Header header = best.header();
    if (surveys.size() > 1 && best.fitting() > 0) {
        failAsTied(opening.file, header.dialect, surveys[1].header().dialect);
    }
    if (best.fitting() > 0 ? !best.titlesAreClear() : header.record.width > 1) {
        const LooseRecord& first = header.titles.empty() ? header.record : header.titles.front();
        throw Fault(phrase("The header of %1 (line %2) has %3, which is not the width of its records: %4. If it is a "
                           "title, set `skip_top`. Otherwise check `delimiter`, or list the `columns`.",
                           opening.file, first.line, counted(first.width, "field"), excerpt(first.raw, 200)));
    }
    return header;
}

std::vector<Dialect> findFittingDialects(const FileOpening& opening, std::span<const Dialect> dialects) {
    struct Fit {
        Dialect dialect;
        /// Records that it gives the right width, and records that it splits at all.
        std::pair<size_t, size_t> score{};
    };
    const auto width = static_cast<uint32_t>(opening.columns.size());
    std::vector<Fit> fits;
    for (const Dialect dialect : dialects) {
        Fit& fit = fits.emplace_back(Fit{.dialect = dialect});
        RecordCursor cursor(opening, dialect);
        std::optional<LooseRecord> record;
        for (size_t count = 0; dialects.size() > 1 && count < sampledRecords && (record = cursor.next()); ++count) {
            if (record->fields > 1 && opening.match.takes(record->raw)) {
                fit.score.first += record->fits(width) ? 1 : 0;
                ++fit.score.second;
            }
        }
        // A sign that is in one value here and there is not the delimiter of a file of one column.
        fit.score.second = fit.score.first > 0 || (width == 1 && dialect.delimiter != ',' && fit.score.second < 2)
                               ? 0
                               : fit.score.second;
    }
    fits = bestOf(std::move(fits), &Fit::score);
    fits.resize(fits.front().score.first > 0 ? fits.size() : 1);
    std::vector<Dialect> best;
    std::ranges::transform(fits, std::back_inserter(best), &Fit::dialect);
    return best;
}

void failAsTied(const std::string& file, Dialect first, Dialect second) {
    throw Fault(phrase("%1 could be separated by %2 or by %3. Set `delimiter`.", file, first.delimiterName(),
                       second.delimiterName()));
}

} // namespace batchdesk::csv
