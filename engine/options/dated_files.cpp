#include "engine/options/dated_files.h"

#include <QRegularExpression>

namespace batchdesk {
namespace {

using Kind = Template::Kind;

/// Among the six kinds of field that a date has.
size_t positionOf(Kind kind) {
    return static_cast<size_t>(kind) - static_cast<size_t>(Kind::Year);
}

/// The name of one folder, or of the file.
struct Level {
    std::string literal{};
    QString pattern{};
    /// One for each group of the pattern.
    std::vector<const Template::Part*> fields{};
};

/// What the names on the way to a file have shown. 0 is unknown.
struct Shown {
    unsigned year = 0;
    unsigned month = 0;
    unsigned day = 0;

    /// False if it contradicts an earlier one.
    bool take(Kind kind, unsigned value) {
        constexpr unsigned firstOfLastCentury = 69;
        if (kind == Kind::ShortYear) {
            value += value < firstOfLastCentury ? 2000 : 1900;
        }
        const std::array fields = {&year, &year, &month, &month, &day, &day};
        unsigned& field = *fields.at(positionOf(kind));
        const unsigned earlier = std::exchange(field, value);
        return earlier == 0 || earlier == value;
    }
};

QString composed(const std::string& text) {
    return QString::fromStdString(text).normalized(QString::NormalizationForm_C);
}

std::vector<Level> levelsOf(const PathTemplate& path, const std::string& job) {
    constexpr std::array digits = {R"(((?:19|20)\d\d))",       R"((\d\d))",
                                   "(0[1-9]|1[0-2])",          "(1[0-2]|[1-9])",
                                   R"((0[1-9]|[12]\d|3[01]))", R"(([12]\d|3[01]|[1-9]))"};
    std::vector<Level> levels(1);
    for (const Template::Part& part : path.parts()) {
        if (part.kind >= Kind::Year && part.kind <= Kind::ShortDay) {
            levels.back().pattern += digits.at(positionOf(part.kind));
            levels.back().fields.push_back(&part);
            continue;
        }
        const std::string text = part.revealed({.day = {.job = job, .date = {}}});
        for (size_t from = 0; from < text.size();) {
            const size_t end = std::min(text.find_first_of("/\\", from), text.size());
            levels.back().literal += text.substr(from, end + 1 - from);
            levels.back().pattern +=
                QRegularExpression::escape(composed(text.substr(from, end - from))).replace("\\*", ".*?");
            levels.resize(levels.size() + (end < text.size() ? 1 : 0));
            from = end + 1;
        }
    }
    return levels;
}

class Search {
public:
    Search(const PathTemplate& path, const std::string& job)
        : levels_(levelsOf(path, job)), dayOffset_(std::ranges::find_if(path.parts(), [](const Template::Part& part) {
                                                       return part.kind == Kind::Day || part.kind == Kind::ShortDay;
                                                   })->dayOffset) {}

    void enter(const Path& folder, size_t depth, Shown shown) {
        const Level& level = levels_[depth];
        const bool isLast = depth + 1 == levels_.size();
        if (!isLast && level.fields.empty()) {
            // In one piece, as the start of a path may be more than one name.
            std::string fixed;
            for (; depth + 1 < levels_.size() && levels_[depth].fields.empty(); ++depth) {
                fixed += levels_[depth].literal;
            }
            enter(pathIn(folder, toPath(fixed)), depth, shown);
            return;
        }
        const QRegularExpression name(QRegularExpression::anchoredPattern(R"((?!\.|~\$))" + level.pattern),
                                      QRegularExpression::CaseInsensitiveOption);
        std::error_code error;
        for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
             entry.increment(error)) {
            const std::optional<Shown> more =
                read(level, name.match(composed(toUtf8(entry->path().filename()))), shown);
            if (more && !isLast) {
                enter(entry->path(), depth + 1, *more);
            } else if (const std::optional<Date> date =
                           more ? makeDate(more->year, more->month, more->day) : std::nullopt) {
                dates.insert(*date - std::chrono::days(dayOffset_));
            }
        }
    }

    std::set<Date> dates;

private:
    [[nodiscard]] std::optional<Shown> read(const Level& level, const QRegularExpressionMatch& match,
                                            Shown shown) const {
        bool fits = match.hasMatch();
        for (size_t group = 0; fits && group < level.fields.size(); ++group) {
            const Template::Part& field = *level.fields[group];
            fits = field.dayOffset != dayOffset_ ||
                   shown.take(field.kind, match.capturedView(static_cast<int>(group) + 1).toUInt());
        }
        return fits ? std::optional(shown) : std::nullopt;
    }

    std::vector<Level> levels_;
    int dayOffset_;
};

} // namespace

std::set<Date> datesWithFiles(const PathTemplate& path, const Path& root, const std::string& job) {
    if (!path.namesTheDate()) {
        return {};
    }
    Search search(path, job);
    search.enter(root, 0, {});
    return search.dates;
}

} // namespace batchdesk
