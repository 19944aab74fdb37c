#include "engine/calendar/holiday_file.h"

#include "engine/data/date_spelling.h"
#include "engine/data/printable.h"
#include "engine/system/disk.h"
#include "engine/system/phrase.h"

#include <QRegularExpression>
#include <QTextStream>

namespace batchdesk {
namespace {

struct Line {
    int number = 0;
    QString text;
};

std::vector<Line> linesOf(const Path& root, const std::string& file) {
    constexpr uint64_t largest = uint64_t{1} << 20;
    std::optional<std::string> bytes;
    try {
        bytes = readFile(pathIn(root, toPath(file)), largest + 1);
    } catch (const Fault& fault) {
        throw UsageError(phrase("%1 cannot be read. %2", file, fault.what()));
    }
    if (!bytes || bytes->size() > largest) {
        throw UsageError(bytes ? phrase("%1 is over the limit of 1 MiB.", file) : phrase("%1 is not there.", file));
    }
    const QString text =
        QTextStream(QByteArray::fromStdString(*bytes)).readAll().normalized(QString::NormalizationForm_KC);
    if (text.contains(QChar(0)) || text.startsWith("BEGIN:VCALENDAR")) {
        throw UsageError(phrase("%1 is not a list of dates. Save it as text or CSV, with a date on each line.", file));
    }
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    std::vector<Line> lines;
    for (const QString& line : text.split(lineEnd)) {
        lines.push_back({.number = static_cast<int>(lines.size()) + 1, .text = line.section('#', 0, 0)});
    }
    return lines;
}

bool looksLikeDate(ValueProblem problem) {
    return problem != ValueProblem::Unreadable;
}

ValueProblem read(const QString& text, const DateStyle& style, Date& date) {
    int64_t number = 0;
    const ValueProblem problem = readDate(text.toStdString(), style, TypeKind::Date, number);
    date = dateFromDayNumber(number);
    return problem;
}

/// The stretches of the line's words that look like dates. A spelling such as "March 15, 2024" has several words.
QStringList datesIn(const QString& line) {
    static const QRegularExpression word(R"([^\s,;|"'()]+)");
    constexpr qsizetype mostWords = 4;
    QList<QRegularExpressionMatch> words;
    for (const QRegularExpressionMatch& match : word.globalMatch(line)) {
        words << match;
    }
    QStringList dates;
    for (qsizetype first = 0; first < words.size(); ++first) {
        for (qsizetype last = std::min(first + mostWords, words.size()) - 1; last >= first; --last) {
            const QString text = line.first(words[last].capturedEnd()).sliced(words[first].capturedStart());
            if (Date date; looksLikeDate(read(text, {}, date))) {
                dates << text;
                first = last;
                break;
            }
        }
    }
    return dates;
}

} // namespace

std::optional<Date> plainDateOf(std::string_view text) {
    Date date;
    return read(QString::fromUtf8(text).trimmed(), {}, date) == ValueProblem::None ? std::optional(date) : std::nullopt;
}

std::vector<Date> readHolidayFile(const Path& root, const std::string& file) {
    const auto refuse = [&file](const Line& line, std::string_view complaint) {
        throw UsageError(
            phrase("%1, line %2: \"%3\" %4", file, line.number, excerpt(line.text.trimmed().toStdString()), complaint));
    };
    // "Holidays 2024" is a heading, but a slip such as 2024-3-001 or "Jan 5" must not pass for one.
    static const QRegularExpression failedDate(R"(\d[-./ ]+\d|\d{5}|(?<!\d)\d{1,3}(?!\d))");
    std::vector<Line> found;
    DateStyle style;
    for (const Line& line : linesOf(root, file)) {
        const QStringList dates = datesIn(line.text);
        if (dates.size() > 1) {
            refuse(line, phrase("has several dates. Give each day off a line of its own."));
        } else if (!dates.isEmpty()) {
            found.push_back({.number = line.number, .text = dates.front()});
            style.order = style.order ? style.order : shapeOfDate(dates.front().toStdString()).order;
        } else if (line.text.contains(failedDate) ||
                   (!found.empty() && line.text.contains(QRegularExpression(R"(\d)")))) {
            refuse(line, phrase("has no date such as 2024-03-01. If it is a remark, start it with #."));
        }
    }
    style.isSure = style.order.has_value();
    std::vector<Date> dates;
    for (const Line& line : found) {
        if (const ValueProblem problem = read(line.text, style, dates.emplace_back()); problem != ValueProblem::None) {
            refuse(line, problem == ValueProblem::NoSuchDay
                             ? phrase("is no day of the calendar.")
                             : phrase("could mean several days. Write it as in 2024-03-01."));
        }
    }
    return dates;
}

} // namespace batchdesk
