#include "engine/editing/path_proposal.h"

#include "engine/options/dated_files.h"
#include "engine/system/concat.h"

#include <QRegularExpression>

namespace batchdesk {
namespace {

struct DateInName {
    const char* shape;
    /// With \2 and \4 for the separators that the shape has found.
    const char* pattern;
    /// The groups of the year, the month and the day.
    std::array<int, 3> groups;
};

// Each is tried only if none before it fits, or as a rival of the same shape.
constexpr const char* yearLast = R"((\d\d)([-_. ]?)(\d\d)(\2)((?:19|20)\d\d)(?!\d))";
constexpr const char* shortYearLast = R"((\d\d?)([-_. ])(\d\d?)(\2)((?:19|20)\d\d)(?!\d))";
constexpr const char* sixDigits = R"((\d\d)([-_.]?)(\d\d)(\2)(\d\d)(?!\d))";
constexpr auto spellings = std::to_array<DateInName>({
    {R"(((?:19|20)\d\d)([-_. /]?|년 ?|年)(\d\d)([-_. /]?|월 ?|月)(\d\d)(?=\D|$|\d{4}(\d\d)?(?!\d)))",
     "yyyy%1MM%2dd",
     {1, 3, 5}},
    {R"(((?:19|20)\d\d)([-_. /]|년 ?|年)(\d\d?)([-_. /]|월 ?|月)(\d\d?)(?!\d))", "yyyy%1M%2d", {1, 3, 5}},
    {yearLast, "dd%1MM%2yyyy", {5, 3, 1}},
    {yearLast, "MM%1dd%2yyyy", {5, 1, 3}},
    {shortYearLast, "d%1M%2yyyy", {5, 3, 1}},
    {shortYearLast, "M%1d%2yyyy", {5, 1, 3}},
    {sixDigits, "yy%1MM%2dd", {1, 3, 5}},
    {sixDigits, "dd%1MM%2yy", {5, 3, 1}},
    {sixDigits, "MM%1dd%2yy", {5, 1, 3}},
});

struct Candidate {
    Date date;
    QString pattern;
    /// Without the date.
    QString rest;
};

/// Puts the date into the folders that are named after it: 2024/03/, 202403/ or 2024-03-15/.
QString withDatedFolders(const QString& folders, Date date) {
    QStringList names = folders.split('/');
    bool isUnderYear = false;
    for (QString& name : names) {
        std::vector<const char*> patterns = {"yyyy", "yyyyMM", "yyyy-MM", "yyyy_MM", "yyyyMMdd", "yyyy-MM-dd"};
        const QString before = name;
        if (isUnderYear) {
            patterns.push_back(names[&name - names.data() - 1] == "{date:MM}" ? "dd" : "MM");
        }
        for (const char* pattern : patterns) {
            const Template spelling({.text = concat("{date:", pattern, '}'), .place = {}}, {});
            if (spelling.shown({.day = {.job = {}, .date = date}}) == before.toStdString()) {
                name = QString("{date:%1}").arg(pattern);
            }
        }
        isUnderYear = name != before;
    }
    return names.join('/');
}

Candidate candidateOf(const QString& path, const QRegularExpressionMatch& match, const DateInName& spelling,
                      Date date) {
    // A time of day differs from file to file.
    static const QRegularExpression stamp(
        R"(^([-_ T.]?)(?:[01]\d|2[0-3])(?:[-_.:]?[0-5]\d){1,2}(?:[-_.]?\d{3})?(?=\.\D|$))");
    const QString format = QString(spelling.pattern).arg(match.captured(2), match.captured(4));
    const QString before = path.left(match.capturedStart());
    const QString after = path.mid(match.capturedEnd());
    const qsizetype name = before.lastIndexOf('/') + 1;
    const QString placeholder = format == "yyyyMMdd" ? "{date}" : "{date:" + format + '}';
    return {.date = date,
            .pattern = withDatedFolders(before.left(name), date) + before.mid(name) + placeholder +
                       (after.contains('/') ? after : QString(after).replace(stamp, "\\1*")),
            .rest = before + '_' + QString(after).remove(stamp).remove(QRegularExpression("^[일日]"))};
}

/// The ways of reading the last date in the path.
std::vector<Candidate> candidatesIn(const QString& path) {
    std::vector<Candidate> candidates;
    std::string_view shape;
    for (const DateInName& spelling : spellings) {
        if (!candidates.empty() && shape != spelling.shape) {
            break;
        }
        shape = spelling.shape;
        std::optional<Candidate> last;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(R"((?<!\d))" + QString(spelling.shape)).globalMatch(path)) {
            const auto number = [&](size_t field) { return match.captured(spelling.groups.at(field)).toUInt(); };
            if (const std::optional<Date> date =
                    makeDate(number(0) + (number(0) < 100 ? 2000 : 0), number(1), number(2))) {
                last = candidateOf(path, match, spelling, *date);
            }
        }
        if (last) {
            candidates.push_back(*last);
        }
    }
    return candidates;
}

std::string jobNameOf(const QString& path) {
    static const QRegularExpression extensions(R"((\.[A-Za-z][A-Za-z0-9]{0,5}){1,2}$)");
    static const QRegularExpression gaps(R"([^\p{L}\p{N}]+)");
    const QString name = path.section('/', -1)
                             .normalized(QString::NormalizationForm_C)
                             .remove(extensions)
                             .replace(gaps, " ")
                             .trimmed()
                             .left(30)
                             .trimmed()
                             .replace(' ', '-')
                             .toLower();
    return name.isEmpty() ? "daily" : name.toStdString();
}

std::string relativeIfUnder(const Path& root, const Path& file) {
    for (const auto& [base, whole] :
         {std::pair(root, file), std::pair(resolved(root), resolved(file.parent_path()) / file.filename())}) {
        if (const Path relative = normalised(whole).lexically_relative(base);
            !relative.empty() && *relative.begin() != "..") {
            return toUtf8(relative);
        }
    }
    return toUtf8(normalised(file));
}

} // namespace

std::string spellPath(const Path& root, const Path& file) {
    return Template::literal(relativeIfUnder(root, file), Template::Style::Strict);
}

PathProposal proposePath(const Path& root, const Path& file, Date today) {
    const QString path = QString::fromStdString(spellPath(root, file));
    // A date in the file's own name counts before one in a folder's.
    const qsizetype name = path.lastIndexOf('/') + 1;
    std::vector<Candidate> candidates = candidatesIn(path.mid(name));
    for (Candidate& candidate : candidates) {
        candidate.pattern.prepend(withDatedFolders(path.left(name), candidate.date));
    }
    if (candidates.empty()) {
        // Only the nearest folders: one further up is likelier to be named after the day that it was made.
        const qsizetype near = path.size() - path.section('/', path.section('/', -2, -2).size() <= 2 ? -4 : -2).size();
        candidates = candidatesIn(path.mid(near));
        std::ranges::for_each(candidates, [&](Candidate& candidate) { candidate.pattern.prepend(path.left(near)); });
    }
    PathProposal proposal{
        .file = relativeIfUnder(root, file), .pattern = path.toStdString(), .jobName = jobNameOf(path)};
    std::optional<std::tuple<size_t, int64_t, int64_t>> best;
    for (const Candidate& candidate : candidates) {
        const std::string pattern = candidate.pattern.toStdString();
        const std::set<Date> dates = datesWithFiles(
            PathTemplate({.text = pattern, .place = {}}, {}, PathTemplate::Wildcard::InFileName), root, {});
        if (!dates.contains(candidate.date)) {
            continue;
        }
        // Daily files lie close together.
        const std::tuple score(dates.size(), int64_t{(*dates.begin() - *dates.rbegin()).count()},
                               -std::abs(int64_t{(today - candidate.date).count()}));
        if (!best || score > *best) {
            best = score;
            proposal = {.file = proposal.file,
                        .pattern = pattern,
                        .date = candidate.date,
                        .jobName = jobNameOf(candidate.rest)};
        }
    }
    return proposal;
}

} // namespace batchdesk
