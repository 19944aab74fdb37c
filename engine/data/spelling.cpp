#include "engine/data/spelling.h"

#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <QString>

namespace batchdesk {
namespace {

std::string patternsOf(const DateStyle& style) {
    std::vector<std::string> patterns;
    std::ranges::transform(style.formats, std::back_inserter(patterns), &DateFormat::pattern);
    return joined(patterns, " or ");
}

ValueProblem readNarrow(std::string_view text, const Spelling& spelling, Column& column, size_t row) {
    const Type type = column.type();
    if (type.isMoment()) {
        return readDate(text, spelling.dates, type.kind, column.values<int64_t>()[row]);
    }
    const NumberStyle& style = spelling.numbers;
    if (type.kind == TypeKind::Float && style.mark == '.' && style.trust != NumberStyle::Trust::Doubtful &&
        parseValue(text, column, row) == ValueProblem::None) {
        return ValueProblem::None;
    }
    return type.isNumber() ? readNumber(text, style, column, row) : parseValue(text, column, row);
}

} // namespace

std::optional<std::string> narrowed(std::string_view text) {
    if (text.find("\xEF\xBC") == std::string_view::npos) {
        return std::nullopt;
    }
    QString narrow = QString::fromUtf8(text);
    for (QChar& c : narrow) {
        c = c >= u'！' && c <= u'～' ? QChar(c.unicode() - u'！' + u'!') : c;
    }
    return narrow.toStdString();
}

ValueProblem readValue(std::string_view text, const Spelling& spelling, Column& column, size_t row) {
    const ValueProblem problem = readNarrow(text, spelling, column, row);
    const std::optional<std::string> narrow = problem == ValueProblem::None ? std::nullopt : narrowed(text);
    return narrow ? readNarrow(*narrow, spelling, column, row) : problem;
}

std::string describe(ValueProblem problem, Type type, const Spelling& spelling) {
    const NumberStyle& numbers = spelling.numbers;
    const DateStyle& dates = spelling.dates;
    switch (problem) {
    case ValueProblem::Unreadable:
        if (type.isNumber() && type.kind != TypeKind::Integer && numbers.mark == ',') {
            return phrase("is not a number such as 1234,5");
        }
        return concat(describe(problem, type),
                      type.isMoment() ? phrase(". For another spelling, give the column a `format`. A spreadsheet "
                                               "saves a date as a bare number if its cell is not formatted as one")
                                      : "");
    case ValueProblem::OtherMark:
        return phrase("does not go with the %1 that the file is read with. If the file has the other mark, set "
                      "`decimal_mark = \"%2\"`",
                      numbers.mark == '.' ? phrase("decimal point") : phrase("decimal comma"),
                      numbers.mark == '.' ? ',' : '.');
    case ValueProblem::TwoWayNumber:
        return phrase("could be in thousands or have three decimal places, and the file does not show which. Set "
                      "`decimal_mark` to \".\" or \",\"");
    case ValueProblem::OtherCurrency:
        return numbers.currency.empty() ? phrase("has a currency, which the column's first values have not. If it is "
                                                 "the right one, give it as the column's `currency`")
                                        : phrase("is in another currency than the column's %1. If it is the right one, "
                                                 "give it as the column's `currency`",
                                                 numbers.currency);
    case ValueProblem::CutShort:
        return phrase("is a long number that a spreadsheet may have cut short. Ask for all its digits or, if they do "
                      "not matter, use `type = \"float\"`");
    case ValueProblem::MarkInImplied:
        return phrase(
            "is not just digits. The column is `implied`, so it has no mark, and its last %1 digits are decimals",
            type.scale);
    case ValueProblem::TwoWayDate:
        return dates.formats.empty()
                   ? phrase("could have the day or the month first, and the file does not show which. Give the column "
                            "`format = \"dd/MM/yyyy\"` or \"MM/dd/yyyy\", with the file's separators")
                   : phrase("is a different date by each `format` of the column: %1", patternsOf(dates));
    case ValueProblem::OtherOrder:
        return phrase(
            "has the %1 first, unlike the file's other dates. If it is they that are wrong, give the column a `format`",
            dates.order == DateOrder::DayFirst ? phrase("month") : phrase("day"));
    case ValueProblem::ShortYear:
        return phrase("has a year of two digits. Say where it stands with the column's `format`, such as \"dd/MM/yy\" "
                      "or \"yy/MM/dd\"");
    case ValueProblem::NoSuchDay:
        return phrase("%1. If its parts are in another order, see the column's `format`", describe(problem, type));
    case ValueProblem::NotInFormat: return phrase("does not have the column's `format`, %1", patternsOf(dates));
    case ValueProblem::HasTime: return phrase("%1. To keep it, use `type = \"datetime\"`", describe(problem, type));
    case ValueProblem::HasZone:
        return phrase(
            "%1. To read the time as it stands, spell the zone out in `format`, such as \"yyyy-MM-dd'T'HH:mm:ss'Z'\"",
            describe(problem, type));
    default: return describe(problem, type);
    }
}

} // namespace batchdesk
