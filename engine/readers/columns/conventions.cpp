#include "engine/readers/columns/conventions.h"

#include "engine/system/concat.h"
#include "engine/system/phrase.h"

namespace batchdesk {

using Trust = NumberStyle::Trust;

void Conventions::observe(size_t column, std::string_view cell) {
    Evidence& evidence = evidence_[column];
    const ColumnSpec& spec = columns_[column];
    const std::optional<std::string> narrow = narrowed(cell);
    cell = withoutSpace(narrow ? *narrow : cell);
    if (spec.field.type.isMoment()) {
        const DateShape shape = spec.spelling.dates.formats.empty() ? shapeOfDate(cell) : DateShape{};
        evidence.dates += cell.empty() ? 0 : 1;
        evidence.yearLast += shape.endsWithYear ? 1 : 0;
        evidence.dayFirst += shape.order == DateOrder::DayFirst ? 1 : 0;
        evidence.monthFirst += shape.order == DateOrder::MonthFirst ? 1 : 0;
        evidence.firstOrder = evidence.firstOrder ? evidence.firstOrder : shape.order;
    } else if (const std::optional<NumberShape> shape = shapeOfNumber(cell)) {
        evidence.points += shape->suitsComma ? 0 : 1;
        evidence.commas += shape->suitsPoint ? 0 : 1;
        evidence.twoWay += shape->isTwoWay() ? 1 : 0;
        evidence.currency = evidence.currency.empty() ? std::string(shape->currency) : evidence.currency;
    }
}

std::vector<std::string> Conventions::settle(std::optional<char> givenMark, LikelyMark likely) {
    Evidence file;
    for (const Evidence& own : evidence_) {
        file.points += own.points;
        file.commas += own.commas;
        file.twoWay += own.twoWay;
        file.dayFirst += own.dayFirst;
        file.monthFirst += own.monthFirst;
    }
    const NumberStyle common =
        givenMark ? NumberStyle{.mark = *givenMark, .trust = Trust::Known} : markOf(file, likely);
    std::vector<std::string> phrases;
    if (!givenMark && file.points + file.commas + file.twoWay > 0) {
        phrases.push_back(concat(common.mark == '.' ? phrase("decimal point") : phrase("decimal comma"),
                                 file.points + file.commas == 0 ? phrase(" (no value shows it)") : ""));
    }
    for (size_t index = 0; index < columns_.size(); ++index) {
        const Evidence& own = evidence_[index];
        const std::string& name = columns_[index].field.name;
        auto& [numbers, dates] = columns_[index].spelling;
        const bool dissents = !givenMark && (common.mark == '.' ? own.commas > own.points : own.points > own.commas);
        numbers.mark = common.mark;
        numbers.trust = dissents ? Trust::Doubtful : common.trust;
        if (numbers.currency.empty() && !own.currency.empty()) {
            numbers.currency = own.currency;
            phrases.push_back(phrase("%1 in the currency %2", name, own.currency));
        }
        settleDates(dates, own, file);
        if (dates.isSure && own.yearLast > 0) {
            phrases.push_back(phrase("%1 with the %2 first", name,
                                     dates.order == DateOrder::DayFirst ? phrase("day") : phrase("month")));
        }
    }
    return phrases;
}

NumberStyle Conventions::markOf(const Evidence& file, LikelyMark likely) {
    const char mark = file.commas > file.points ? ',' : '.';
    // One slip such as 12,00 among hundreds of values such as 12,000 must not divide all of them by a thousand.
    constexpr int twoWayForEachShown = 20;
    const bool isExpected = likely == (mark == ',' ? LikelyMark::Comma : LikelyMark::Point);
    if (file.points != file.commas &&
        (isExpected || std::max(file.points, file.commas) * twoWayForEachShown >= file.twoWay)) {
        return {.mark = mark, .trust = Trust::Known};
    }
    constexpr std::array byLikelihood = {Trust::Assumed, Trust::Unshown, Trust::Doubtful};
    return {.mark = mark, .trust = file.commas > 0 ? Trust::Doubtful : byLikelihood.at(static_cast<size_t>(likely))};
}

void Conventions::settleDates(DateStyle& style, const Evidence& own, const Evidence& file) {
    const bool goesByOthers = !own.firstOrder && (file.dayFirst == 0 || file.monthFirst == 0);
    const Evidence& shown = goesByOthers ? file : own;
    style.isSure = shown.dayFirst != shown.monthFirst;
    style.order = own.firstOrder;
    if (style.isSure) {
        style.order = shown.dayFirst > shown.monthFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
        style.usual = own.yearLast * 2 > own.dates ? *style.order : DateOrder::YearFirst;
    }
}

} // namespace batchdesk
